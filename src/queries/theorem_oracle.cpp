#include "queries/theorem_oracle.hpp"

#include "expr/evaluate.hpp"
#include "queries/effort.hpp"
#include "queries/methods.hpp"

namespace lastmove {
namespace {

class TheoremOracle final : public Oracle {
 public:
  TheoremOracle(Proved<Theorem> theorem, Fields parameters, std::optional<Cycle> cycle, Budget& budget)
      : theorem_(std::move(theorem)),
        instance_(*theorem_->instance),
        parameters_(std::move(parameters)),
        cycle_(cycle),
        budget_(budget) {}

  Verdict at(const Fields& fields, int mover) override {
    const Fields state = with_parameters(fields);
    const std::vector<Expr>& formulas = theorem_->formulas[mover % count(theorem_->formulas)];
    Verdict verdict{.known = true};
    if (!instance_.kind.two_players) {
      for (int seat = 0; seat < instance_.players(); ++seat)
        verdict.losers |= holds(formulas[seat], state) ? only(seat) : 0;
    } else if (!holds(formulas[kDrawn], state)) {
      verdict = Verdict::for_mover(mover, !holds(formulas[kLosing], state));
      verdict.rank = ending(instance_, state, mover) != nullptr ? -1 : evaluate(theorem_->rank.value, state);
    }
    return verdict;
  }

  std::vector<State> good_moves(const State& position, int mover) override {
    const Fields& fields = position.fields();
    std::vector<State> moves;
    const int turn = mover % count(theorem_->formulas);
    const Fields state = with_parameters(fields);
    if (!instance_.kind.two_players || ending(instance_, state, mover) != nullptr) return moves;
    const Obligations obligations(*theorem_, budget_);
    for (const Reply& reply : theorem_->replies[turn]) {
      if (!holds(obligations.expand(obligations.works(turn, reply, true)), state)) continue;
      Fields next;
      for (const Expr& value : instance_.seats[turn].simple_moves[reply.move].next)
        next.push_back(evaluate(substitute(value, reply.choices, instance_.width), state));
      moves.emplace_back(instance_.kind, std::move(next));
    }
    return moves;
  }

  [[nodiscard]] std::optional<Cycle> cycle(int ahead) const override { return ahead == 0 ? cycle_ : std::nullopt; }

 private:
  [[nodiscard]] Fields with_parameters(Fields state) const {
    state.insert(state.end(), parameters_.begin(), parameters_.end());
    return state;
  }

  Proved<Theorem> theorem_;
  const Instance& instance_;
  Fields parameters_;
  std::optional<Cycle> cycle_;
  Budget& budget_;
};

/// The sizes from the preperiod on whose start differs from the one a period later.
Expr breaks_cycle(const Theorem& theorem, Cycle cycle, Budget& budget) {
  const Instance& instance = *theorem.instance;
  const Expr n = instance.slot(0);
  const std::vector<Expr> here = start_with(instance, {n}, budget);
  const std::vector<Expr> later = start_with(instance, {make(Op::Add, {n, constant(cycle.period)})}, budget);
  std::vector<Expr> cells{instance.require};
  for (const std::vector<Expr>& formulas : theorem.formulas) {
    for (const Expr& formula : formulas) cells.push_back(all_of({instance.require, formula}));
  }
  std::vector<Expr> changes;
  for (const Expr& cell : cells)
    changes.push_back(negation(make(Op::Iff, {substitute(cell, here), substitute(cell, later)})));
  const Expr violation = all_of({make(Op::GreaterEqual, {n, constant(cycle.preperiod)}), any_of(changes)});
  afford_nodes(budget, violation->size);
  return tidy(violation);
}

}  // namespace

std::unique_ptr<Oracle> theorem_oracle(Proved<Theorem> theorem, Budget& budget, Fields parameters) {
  return std::make_unique<TheoremOracle>(std::move(theorem), std::move(parameters), std::nullopt, budget);
}

std::unique_ptr<Oracle> oracle_with_cycle(const Proved<Theorem>& theorem, Cycle cycle, Budget& budget) try {
  if (make_decider(budget)->example(Obligations(*theorem, budget), breaks_cycle(*theorem, cycle, budget)))
    return nullptr;
  return std::make_unique<TheoremOracle>(theorem, Fields(), cycle, budget);
} catch (const Unsupported&) {
  return nullptr;
} catch (const Undecided&) {
  return nullptr;
}

std::unique_ptr<Oracle> TheoremSource::oracle(const Instance& instance, Budget& budget) {
  const auto seek = [&](const Bindings& bindings) {
    budget.attempt(effort::kTheoremForAPosition, [&] {
      attempt_ = find_theorem(std::make_shared<const Instance>(instantiate(instance.game, bindings, budget)), nullptr,
                              false, budget);
    });
  };
  if (!attempt_) {
    attempt_.emplace();
    seek(instance.bindings);
    if (!attempt_->theorem && !instance.bindings.empty() && is_closed(instance.game->player_count)) {
      // A parameter may be too large to tabulate, and the whole family may have a theorem all the same.
      seek({});
      for (const Parameter& parameter : instance.game->parameters)
        parameters_.push_back(instance.bindings.at(parameter.name.text)->value);
    }
  }
  return attempt_->theorem ? theorem_oracle(*attempt_->theorem, budget, parameters_) : nullptr;
}

}  // namespace lastmove
