#include "prove/decider.hpp"

#include <z3++.h>

#include <algorithm>
#include <future>

#include "prove/smt.hpp"
#include "rules/evaluate.hpp"
#include "rules/interval.hpp"

namespace lastmove {
namespace {

using namespace std::chrono_literals;

Expr sum_of(const Instance& instance, const std::vector<int>& slots) {
  Expr sum = constant(0);
  for (const int slot : slots) sum = make(Op::Add, {sum, instance.slot(slot)});
  return sum;
}

/// Runs the check on a thread of its own, so that the budget can stop it at any moment.
z3::check_result check(z3::solver& solver, Budget& budget, std::chrono::duration<double> patience) {
  auto result = std::async(std::launch::async, [&] { return solver.check(); });
  const auto stop = [&] {
    do {
      Z3_solver_interrupt(solver.ctx(), solver);
    } while (result.wait_for(5ms) != std::future_status::ready);
  };
  const auto start = std::chrono::steady_clock::now();
  try {
    while (result.wait_for(10ms) != std::future_status::ready) {
      budget.spend(10'000);
      if (std::chrono::steady_clock::now() - start > patience) stop();
    }
  } catch (...) {
    stop();
    throw;
  }
  return result.get();
}

/// Z3 is slow on long lists of small sizes, which is what the early part of a one-pile table is. Where the pile is the
/// only variable, the sizes up to the largest constant are tried one by one, and `rest` is left with the others.
std::optional<State> try_small_sizes(const Obligations& obligations, Expr& rest, Budget& budget) {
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
  State values(1 + limits::kLoops + 1);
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

}  // namespace

struct Decider::Z3 {
  z3::context context;
};

Decider::Decider(Budget& budget) : budget_(budget) {}
Decider::~Decider() = default;

std::optional<State> Decider::example(const Obligations& obligations, Expr condition) {
  std::string text = smt_prelude(obligations);
  smt_assertions(obligations, condition);  // refuses what is not linear, before anything is evaluated
  if (auto small = try_small_sizes(obligations, condition, budget_)) return small;
  if (condition->op == Op::False) return std::nullopt;
  text += smt_assertions(obligations, condition);
  budget_.spend(10'000);
  try {
    if (!z3_) z3_ = std::make_unique<Z3>();
    z3::context& context = z3_->context;
    // Z3's two arithmetic engines stall on different remainders, so they take turns, each for longer every time.
    std::chrono::duration<double> patience = 250ms;
    for (unsigned turn = 0; turn < 4 || patience.count() < budget_.seconds_left() / 2; ++turn) {
      z3::solver solver(context, z3::solver::simple());
      z3::params params(context);
      params.set("ctrl_c", false);
      params.set("random_seed", turn);
      params.set("arith.solver", turn % 2 == 0 ? 2U : 6U);
      solver.set(params);
      solver.from_string(text.c_str());
      const z3::check_result result = check(solver, budget_, patience);
      if (result == z3::unsat) return std::nullopt;
      if (result == z3::sat) {
        State values;
        const z3::model model = solver.get_model();
        for (int slot = 0; slot < obligations.instance().width + limits::kLoops + 1; ++slot) {
          const std::string digits = model.eval(context.int_const(smt_name(slot).c_str()), true).get_decimal_string(0);
          values.push_back(digits.starts_with('-') ? -from_digits(digits.substr(1)) : from_digits(digits));
        }
        return values;
      }
      if (turn % 2 == 1) patience *= 3;
    }
  } catch (const z3::exception&) {
    z3_.reset();
  }
  throw Undecided();
}

std::optional<State> Decider::violation(const Obligations& obligations, const std::vector<Obligation>& list) {
  const Instance& instance = obligations.instance();
  for (const Obligation& obligation : list) {
    auto found = example(obligations, obligation.violation);
    if (!found) continue;
    for (const i64 bound : {60, 400}) {
      if (std::all_of(found->begin(), found->begin() + instance.width, [&](const Number& x) { return x <= bound; }))
        break;
      std::vector<Expr> parts{obligation.violation};
      for (int slot = 0; slot < instance.width; ++slot)
        parts.push_back(make(Op::LessEqual, {instance.slot(slot), constant(bound)}));
      if (auto small = example(obligations, all_of(parts))) return small;
    }
    return found;
  }
  return std::nullopt;
}

std::optional<State> Decider::least_example(const Obligations& obligations, const Expr& condition,
                                            const std::vector<int>& slots) {
  std::optional<State> best = example(obligations, condition);
  std::vector<Expr> parts{condition};
  for (int i = -1; best && i < count(slots) - 1; ++i) {
    const std::vector<int> group = i < 0 ? slots : std::vector{slots[i]};
    const Expr measure = sum_of(obligations.instance(), group);
    const auto value = [&] {
      Number sum;
      for (const int slot : group) sum = sum + (*best)[slot];
      return sum;
    };
    // Steps down that double while they succeed, and halve once one has failed.
    std::optional<Number> too_low;
    for (Number step = 1; !too_low || value() - *too_low > 1; step = step * 2) {
      const Number bound = too_low ? floor((*too_low + value()) / 2) : value() - step;
      if (auto lower = example(obligations, all_of({all_of(parts), make(Op::LessEqual, {measure, constant(bound)})}))) {
        best = std::move(lower);
      } else {
        too_low = bound;
      }
    }
    parts.push_back(make(Op::Equal, {measure, constant(value())}));
  }
  return best;
}

}  // namespace lastmove
