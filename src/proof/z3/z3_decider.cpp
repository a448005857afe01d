// The Decider that asks Z3. Only this file sees it.
#include <z3++.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "proof/exports/smt.hpp"
#include "proof/kernel/decider.hpp"

namespace lastmove {
namespace {

using namespace std::chrono_literals;

/// Z3 is slow on long lists of small sizes, which is what the early part of a one-pile table is. Where the pile is the
/// only variable, the sizes up to the largest constant are tried one by one, and `rest` is left with the others.
std::optional<Fields> try_small_sizes(const Obligations& obligations, Expr& rest, Budget& budget) {
  if (obligations.instance().width != 1) return std::nullopt;
  const Expr whole = obligations.expand(rest);
  Number largest;
  i64 size = 0;
  const Expr choice = find_node(whole, [&](const Node& node) {
    largest = std::max(largest, abs(node.value));
    ++size;
    return node.op == Op::Slot && node.index > 0;
  });
  if (choice || largest < 20 || largest > 50'000) return std::nullopt;
  const i64 last = floor(largest).small() + 32;
  Fields values(1 + limits::kLoops + 1);
  for (; values[0] <= last; values[0] = values[0] + 1) {
    budget.spend(size / 8);
    if (holds(whole, values)) return values;
  }
  const Expr n = obligations.instance().slot(0);
  const std::array beyond{Interval{last + 1, {}}};
  const Expr settled = rewrite(whole, [&](const Expr& node) {
    const auto known = is_comparison(node->op) ? decide(node, beyond) : std::nullopt;
    return known ? truth(*known) : node;
  });

  rest = all_of({make(Op::Greater, {n, constant(last)}), tidy(settled)});
  return std::nullopt;
}

struct Z3 {
  z3::context context;
};

/// One question to Z3, on a thread of its own, so that the budget can end it at any moment.
class Check {
 public:
  Check(std::shared_ptr<Z3>& z3, std::string text, unsigned turn) : z3_(z3), job_(std::make_shared<Job>(z3)) {
    z3::params params(z3->context);
    params.set("ctrl_c", false);
    params.set("random_seed", turn);
    // Z3's two arithmetic engines stall on different remainders, so they take turns.
    params.set("arith.solver", turn % 2 == 0 ? 2U : 6U);
    job_->solver.set(params);
    std::packaged_task<z3::check_result()> task([job = job_, text = std::move(text)] {
      job->solver.from_string(text.c_str());
      return job->given_up ? z3::unknown : job->solver.check();
    });
    result_ = task.get_future();
    thread_ = std::thread(std::move(task));
  }
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;

  /// Z3 does not heed an interruption everywhere. If it goes on, it is left to finish alone, with its own context.
  ~Check() {
    for (int tries = 0; result_.valid() && !is_ready(0ms); ++tries) {
      interrupt();
      if (is_ready(kPoll) || tries < kPollsBeforeLeaving) continue;
      z3_.reset();
      thread_.detach();
      return;
    }
    thread_.join();
  }

  z3::check_result wait(Budget& budget, std::chrono::duration<double> patience) {
    const auto start = std::chrono::steady_clock::now();
    Budget::Charge charge(budget);
    while (!is_ready(kPoll)) {
      budget.spend(10'000);
      charge.set(std::max<i64>(static_cast<i64>(Z3_get_estimated_alloc_size()) - memory_before_, 0));
      if (std::chrono::steady_clock::now() - start > patience) interrupt();
    }
    return result_.get();
  }

  [[nodiscard]] Fields values(int slots) const {
    Fields values;
    const z3::model model = job_->solver.get_model();
    for (int slot = 0; slot < slots; ++slot) {
      const std::string digits = model.eval(z3_->context.int_const(smt_name(slot).c_str()), true).get_decimal_string(0);
      values.push_back(digits.starts_with('-') ? -from_digits(digits.substr(1)) : from_digits(digits));
    }
    return values;
  }

 private:
  static constexpr std::chrono::milliseconds kPoll = 10ms;
  static constexpr int kPollsBeforeLeaving = 10;

  struct Job {
    explicit Job(std::shared_ptr<Z3> owner) : z3(std::move(owner)), solver(z3->context, z3::solver::simple()) {}
    std::shared_ptr<Z3> z3;
    z3::solver solver;
    std::atomic<bool> given_up = false;
  };

  [[nodiscard]] bool is_ready(std::chrono::milliseconds within) const {
    return result_.wait_for(within) == std::future_status::ready;
  }
  void interrupt() {
    job_->given_up = true;
    Z3_solver_interrupt(job_->z3->context, job_->solver);
  }

  std::shared_ptr<Z3>& z3_;
  std::shared_ptr<Job> job_;
  i64 memory_before_ = static_cast<i64>(Z3_get_estimated_alloc_size());
  std::future<z3::check_result> result_;
  std::thread thread_;
};

class Z3Decider final : public Decider {
 public:
  using Decider::Decider;
  std::optional<Fields> example(const Obligations& obligations, Expr condition) override;

 private:
  std::shared_ptr<Z3> z3_;
};

std::optional<Fields> Z3Decider::example(const Obligations& obligations, Expr condition) {
  Number defined;
  for (const Definition& definition : obligations.definitions()) defined = defined + definition.body->size;
  afford_nodes(budget(), defined);
  std::string text = smt_prelude(obligations, first_unused_slot(condition));
  smt_assertions(obligations, condition);  // refuses what is not linear, before anything is evaluated
  if (auto small = try_small_sizes(obligations, condition, budget())) return small;
  if (condition->op == Op::False) return std::nullopt;
  text += smt_assertions(obligations, condition);
  budget().spend(10'000);
  try {
    if (!z3_) z3_ = std::make_shared<Z3>();
    std::chrono::duration<double> patience = 250ms;
    for (unsigned turn = 0; turn < 4 || patience.count() < budget().seconds_left() / 2; ++turn) {
      Check check(z3_, text, turn);
      const z3::check_result result = check.wait(budget(), patience);
      if (result == z3::unsat) return std::nullopt;
      if (result == z3::sat) return check.values(obligations.instance().width + limits::kLoops + 1);
      if (turn % 2 == 1) patience *= 3;
    }
    budget().note(Stop::Time);
  } catch (const z3::exception&) {
    z3_.reset();
  }
  throw Undecided();
}

}  // namespace

std::unique_ptr<Decider> make_decider(Budget& budget) { return std::make_unique<Z3Decider>(budget); }

}  // namespace lastmove
