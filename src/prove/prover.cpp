#include "prove/prover.hpp"

#include <algorithm>
#include <cmath>

#include "prove/guessers.hpp"
#include "prove/polish.hpp"
#include "prove/smt.hpp"
#include "prove/strategy.hpp"
#include "rules/evaluate.hpp"

namespace lastmove {
namespace {

class TheoremOracle final : public Oracle {
 public:
  TheoremOracle(Theorem theorem, State parameters)
      : theorem_(std::move(theorem)), instance_(*theorem_.instance), parameters_(std::move(parameters)) {}

  Verdict at(const State& fields, int mover) override {
    const State state = with_parameters(fields);
    const std::vector<Expr>& formulas = theorem_.formulas[mover % count(theorem_.formulas)];
    Verdict verdict{.known = true};
    if (instance_.players() != 2) {
      for (int seat = 0; seat < instance_.players(); ++seat)
        verdict.losers |= holds(formulas[seat], state) ? only(seat) : 0;
    } else if (!holds(formulas[kDrawn], state)) {
      verdict = Verdict::for_mover(mover, !holds(formulas[kLosing], state));
      verdict.rank = ending(instance_, state, mover) != nullptr ? -1 : evaluate(theorem_.rank.value, state);
    }
    return verdict;
  }

  std::vector<State> good_moves(const State& fields, int mover) override {
    std::vector<State> moves;
    const int turn = mover % count(theorem_.formulas);
    const State state = with_parameters(fields);
    if (instance_.players() != 2 || ending(instance_, state, mover) != nullptr) return moves;
    const Obligations obligations(theorem_);
    for (const Reply& reply : theorem_.replies[turn]) {
      if (!holds(obligations.expand(obligations.works(turn, reply, true)), state)) continue;
      State& next = moves.emplace_back();
      for (const Expr& value : instance_.seats[turn].simple_moves[reply.move].next) {
        next.push_back(evaluate(substitute(value, reply.choices, instance_.width), state));
      }
    }
    return moves;
  }

 private:
  [[nodiscard]] State with_parameters(State state) const {
    state.insert(state.end(), parameters_.begin(), parameters_.end());
    return state;
  }

  Theorem theorem_;
  const Instance& instance_;
  State parameters_;
};

class Prover {
 public:
  Prover(const std::shared_ptr<const Instance>& instance, bool explain, Decider& decider, Budget& budget,
         Attempt& result)
      : instance_(*instance),
        blank_{.instance = instance},
        explain_(explain),
        decider_(decider),
        budget_(budget),
        result_(result) {
    blank_.formulas.assign(distinct_movers(instance_), std::vector(formulas_per_mover(instance_), truth(false)));
  }

  void run(const Expr& hint) {
    smt_prelude(Obligations(blank_));  // throws Unsupported at once if the rules are not linear
    if (const Obligations rules(blank_); decider_.example(rules, rules.defined().violation)) throw Unsupported();
    budget_.report("Looking for a proof", 0);
    blank_.rank = falling_rank(blank_, decider_).value_or(Rank());
    if (hint && blank_.formulas.size() == 1 && try_formulas({{hint, truth(false)}}).done) return;
    result_.guess.reset();
    const std::unique_ptr<Guesser> rows = guess_by_rows(instance_, budget_);
    // Rows are sure to work where they apply, but with bounded piles beside the long one, cells are often shorter.
    if (rows) budget_.attempt({.share_of_time = instance_.width == 1 ? 1 : 0.7}, [&] { follow(*rows); });
    if (result_.theorem && (instance_.width == 1 || !explain_ || length(result_.theorem->formulas) <= 12)) return;
    const std::unique_ptr<Guesser> cells = instance_.width > 1 ? guess_by_cells(instance_, budget_) : nullptr;
    if (cells)
      budget_.attempt({.work = result_.theorem ? 20'000'000 : Budget::Allowance().work, .share_of_time = 1},
                      [&] { follow(*cells); });
  }

 private:
  static int length(const Formulas& formulas) {
    int tests = 0;
    for (const std::vector<Expr>& list : formulas) {
      for (const Expr& formula : list) tests += test_count(formula);
    }
    return tests;
  }

  void follow(Guesser& guesser) {
    while (const auto formulas = guesser.guess()) {
      if (result_.theorem && length(*formulas) >= length(result_.theorem->formulas)) return;
      budget_.report("Trying formulas", ++tried_);
      const Completion outcome = try_formulas(*formulas);
      if (outcome.done) return;
      guesser.refuted_near(outcome.near.value_or(State(instance_.width)));
    }
  }

  Completion try_formulas(const Formulas& formulas) {
    Theorem theorem = blank_;
    theorem.formulas = formulas;
    result_.guess = formulas;
    try {
      Completion outcome = complete(theorem, decider_);
      if (outcome.near) result_.guess.reset();
      if (!outcome.done) return outcome;
      Theorem explained = theorem;
      const bool polished = explain_ && budget_.attempt({.share_of_time = 0.5}, [&] {
        add_law(explained, decider_, budget_);
        add_explanations(explained, decider_);
      });
      return {.done = (polished && accept(explained)) || accept(theorem)};
    } catch (const Undecided&) {
      return {};
    } catch (const Unsupported&) {
      return {};
    }
  }

  /// The only way to a theorem. Nothing that the search found is taken on trust: all is stated afresh and decided.
  bool accept(const Theorem& theorem) {
    const Obligations obligations(theorem);
    if (decider_.violation(obligations, obligations.all())) return false;
    const auto side = static_cast<i64>(std::pow(instance_.width == 1 ? 100 : 250, 1.0 / instance_.width));
    std::vector<Extent> box;
    for (int slot = 0; slot < instance_.width; ++slot)
      box.push_back({least_of(instance_, slot), least_of(instance_, slot) + std::max<i64>(side - 1, 1)});
    for (const Sample& sample : solve_box(instance_, box, budget_, true)) {
      if (!fits(theorem.formulas, sample))
        throw std::logic_error(
            "A proved formula disagrees with the plain solver. This is a fault in lastmove: please report these "
            "rules.");
    }
    result_.theorem = theorem;
    return true;
  }

  const Instance& instance_;
  Theorem blank_;
  bool explain_;
  Decider& decider_;
  Budget& budget_;
  Attempt& result_;
  int tried_ = 0;
};

}  // namespace

Attempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, bool explain, Decider& decider,
                     Budget& budget) {
  Attempt result;
  try {
    budget.attempt([&] { Prover(instance, explain, decider, budget, result).run(hint); });
  } catch (const Unsupported&) {
    result.supported = false;
  } catch (const Undecided&) {
    budget.note(Stop::Time);
  }
  return result;
}

bool period_is_proved(const Theorem& theorem, Cycle cycle, Budget& budget) {
  const Instance& instance = *theorem.instance;
  const Expr n = instance.slot(0);
  std::vector<Expr> start{n};
  for (const Expr& memory : instance.memory_starts)
    start.push_back(make(Op::Max, {substitute(memory, start), constant(0)}));
  std::vector<Expr> columns{instance.require};
  for (const std::vector<Expr>& formulas : theorem.formulas) {
    for (const Expr& formula : formulas) columns.push_back(all_of({instance.require, formula}));
  }
  std::vector<Expr> changes;
  for (const Expr& condition : columns) {
    const Expr here = substitute(condition, start);
    changes.push_back(negation(make(Op::Iff, {here, substitute(here, {make(Op::Add, {n, constant(cycle.period)})})})));
  }
  bool proved = false;
  try {
    const Expr violation = tidy(all_of({make(Op::GreaterEqual, {n, constant(cycle.preperiod)}), any_of(changes)}));
    budget.attempt([&] { proved = !Decider(budget).example(Obligations(theorem), violation); });
  } catch (const Unsupported&) {
    return false;
  } catch (const Undecided&) {
    return false;
  }
  return proved;
}

std::unique_ptr<Oracle> theorem_oracle(Theorem theorem, State parameters) {
  return std::make_unique<TheoremOracle>(std::move(theorem), std::move(parameters));
}

std::unique_ptr<Oracle> TheoremSource::oracle(const Instance& instance, Budget& budget) {
  const auto seek = [&](Instance game) {
    Decider decider(budget);
    budget.attempt({.share_of_time = 0.3}, [&] {
      attempt_ = find_theorem(std::make_shared<const Instance>(std::move(game)), nullptr, false, decider, budget);
    });
  };
  if (!attempt_) {
    attempt_.emplace();
    seek(instance);
    if (!attempt_->theorem && !instance.bindings.empty() && is_closed(instance.game->player_count)) {
      // A parameter may be too large to tabulate, and the whole family may have a theorem all the same.
      seek(instantiate(instance.game, {}));
      for (const Parameter& parameter : instance.game->parameters)
        parameters_.push_back(instance.bindings.at(parameter.name.text)->value);
    }
  }
  return attempt_->theorem ? theorem_oracle(*attempt_->theorem, parameters_) : nullptr;
}

}  // namespace lastmove
