#include "queries/theorem_oracle.hpp"

#include "expr/evaluate.hpp"
#include "queries/move_finder.hpp"

namespace lastmove {
namespace {

/// For a theorem that says who loses.
class TheoremOracle final : public Oracle {
 public:
  TheoremOracle(Proved<Theorem> theorem, Fields parameters, std::optional<Cycle> cycle, Budget& budget)
      : theorem_(std::move(theorem)),
        instance_(*theorem_->instance),
        parameters_(std::move(parameters)),
        cycle_(cycle),
        budget_(budget) {
    if (theorem_->is_about_digits()) finder_.emplace(*theorem_, budget);
  }

  Verdict at(const Fields& fields, int mover) override {
    const Fields state = with_parameters(fields);
    const std::vector<Expr>& formulas = theorem_->formulas[turn_of(mover)];
    if (finder_) budget_.spend(20 + bit_length(std::ranges::max(state)) * 20 * instance_.width);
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
    const Fields state = with_parameters(position.fields());
    if (!instance_.kind.two_players || ending(instance_, state, mover) != nullptr) return {};
    if (!finder_) return listed_replies(state, turn_of(mover));
    const Outcome outcome = at(position.fields(), mover).outcome(mover);
    const Reply::Aim aim = outcome == Outcome::Win ? Reply::Aim::Win : Reply::Aim::Draw;
    MoveFinder::Found found;
    if (outcome != Outcome::Loss) finder_->add_replies(state, turn_of(mover), aim, true, found);
    return states_of(found);
  }

  std::optional<std::vector<State>> winning_moves(const State& position, int mover) override {
    if (!finder_ || !instance_.kind.two_players || at(position.fields(), mover).outcome(mover) != Outcome::Win)
      return std::nullopt;
    const Fields state = with_parameters(position.fields());
    MoveFinder::Found found;
    if (ending(instance_, state, mover) == nullptr)
      finder_->add_replies(state, turn_of(mover), Reply::Aim::Win, false, found);
    return found.are_all ? std::optional(states_of(found)) : std::nullopt;
  }

  std::optional<std::vector<std::pair<State, int>>> contenders(const State& position, int mover) override {
    const Fields state = with_parameters(position.fields());
    if (!finder_ || ending(instance_, state, mover) != nullptr) return std::nullopt;
    std::vector<std::pair<State, int>> moves;
    const std::vector<Move>& rules = instance_.seats[turn_of(mover)].simple_moves;
    for (int move = 0; move < count(rules); ++move) {
      MoveFinder::Found found;
      finder_->add_first_choices(state, turn_of(mover), move, found);
      for (State& next : states_of(found)) moves.emplace_back(std::move(next), rules[move].order);
    }
    return moves;
  }

  [[nodiscard]] std::optional<Cycle> cycle(int ahead) const override { return ahead == 0 ? cycle_ : std::nullopt; }

 private:
  [[nodiscard]] int turn_of(int mover) const { return mover % count(theorem_->formulas); }

  [[nodiscard]] Fields with_parameters(Fields state) const {
    state.insert(state.end(), parameters_.begin(), parameters_.end());
    return state;
  }

  [[nodiscard]] std::vector<State> states_of(const MoveFinder::Found& found) const {
    std::vector<State> states;
    for (const Fields& result : found.results) states.emplace_back(instance_.kind, result);
    return states;
  }

  [[nodiscard]] std::vector<State> listed_replies(const Fields& state, int turn) const {
    std::vector<State> moves;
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

  Proved<Theorem> theorem_;
  const Instance& instance_;
  Fields parameters_;
  std::optional<Cycle> cycle_;
  Budget& budget_;
  std::optional<MoveFinder> finder_;
};

/// For a theorem with a Grundy formula.
class FormulaValues final : public Oracle {
 public:
  FormulaValues(Proved<Theorem> theorem, Budget& budget)
      : theorem_(std::move(theorem)), instance_(*theorem_->instance), budget_(budget), finder_(*theorem_, budget) {}

  Verdict at(const Fields& fields, int mover) override {
    return Verdict::with_value(value_at(theorem_->grundy, fields), mover);
  }
  Verdict of_heaps(const Heaps& heaps, int mover) override {
    Number total;
    for (const Number& heap : heaps.sizes) total = bit_xor(total, value_at(theorem_->grundy, {&heap, 1}));
    return Verdict::with_value(total, mover);
  }
  [[nodiscard]] bool adds_heaps() const override { return true; }

  std::vector<State> good_moves(const State& state, int /*mover*/) override { return to_zero(state).first; }

  std::optional<std::vector<State>> winning_moves(const State& state, int /*mover*/) override {
    auto [moves, are_all] = to_zero(state);
    return are_all ? std::optional(std::move(moves)) : std::nullopt;
  }

 private:
  /// The moves that leave the value 0, and whether those are all of them.
  std::pair<std::vector<State>, bool> to_zero(const State& state) {
    const GrundyFormula& formula = theorem_->grundy;
    const Number total = value_of(formula, state);
    if (total == 0) return {{}, true};
    const bool keep_empty = state.is_heaps() && keeps_empty_heaps(instance_, budget_);
    std::vector<State> moves;
    MoveFinder::Found found;
    for (int i = 0; i < (state.is_heaps() ? count(state) : count(formula)); ++i) {
      const Fields position = state.is_heaps() ? Fields{state[i]} : state.fields();
      const int part = state.is_heaps() ? 0 : i;
      finder_.add_moves_to_value(position, part, bit_xor(total, value_at(formula[part], position)), found);
      for (const Fields& result : std::exchange(found.results, {})) {
        moves.push_back(state.is_heaps() ? with_heap_replaced(instance_, state.numbers(), i, result, keep_empty)
                                         : State(instance_.kind, result));
      }
    }
    return {std::move(moves), found.are_all};
  }

  Proved<Theorem> theorem_;
  const Instance& instance_;
  Budget& budget_;
  MoveFinder finder_;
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
  if (!theorem->grundy.empty()) return std::make_unique<FormulaValues>(std::move(theorem), budget);
  return std::make_unique<TheoremOracle>(std::move(theorem), std::move(parameters), std::nullopt, budget);
}

std::unique_ptr<Oracle> oracle_with_cycle(const Proved<Theorem>& theorem, Cycle cycle, Budget& budget) try {
  if (decider_in(theorem->system, budget)
          ->example(Obligations(*theorem, budget), breaks_cycle(*theorem, cycle, budget)))
    return nullptr;
  return std::make_unique<TheoremOracle>(theorem, Fields(), cycle, budget);
} catch (const Unsupported&) {
  return nullptr;
} catch (const Undecided&) {
  return nullptr;
}

}  // namespace lastmove
