#include "queries/theorem_oracle.hpp"

#include "expr/evaluate.hpp"
#include "queries/move_finder.hpp"

namespace lastmove {
namespace {

/// For a theorem that says who loses.
class TheoremOracle final : public Oracle {
 public:
  TheoremOracle(Proved<Theorem> theorem, Fields parameters, Budget& budget)
      : theorem_(std::move(theorem)),
        instance_(*theorem_->instance),
        parameters_(std::move(parameters)),
        budget_(budget) {
    if (theorem_->is_about_digits()) finder_.emplace(*theorem_, budget);
  }

  Verdict at(const Fields& fields, int mover) override {
    const Fields state = with_parameters(fields);
    if (finder_) budget_.spend(20 + bit_length(std::ranges::max(state)) * 20 * instance_.width);
    Verdict verdict = verdict_by(*theorem_, state, mover);
    if (instance_.two_players() && verdict.losers != 0)
      verdict.rank = ending(instance_, state, mover) != nullptr ? -1 : evaluate(theorem_->rank.value, state);
    return verdict;
  }

  Shortlist shortlist(const State& position, int mover) override {
    const Fields state = with_parameters(position.numbers());
    const int turn = turn_of(mover);
    if (ending(instance_, state, mover) != nullptr) return {};
    if (!instance_.two_players()) return finder_ ? contenders(state, turn) : Shortlist();
    if (!finder_) return listed_replies(state, turn);
    const Outcome outcome = at(position.numbers(), mover).outcome(mover);
    MoveFinder::Found found;
    if (outcome == Outcome::Win) finder_->add_replies(state, turn, Reply::Aim::Win, false, found);
    Shortlist list{.is_enough = outcome == Outcome::Win && found.are_all};
    if (!list.is_enough && outcome != Outcome::Loss)
      finder_->add_replies(state, turn, outcome == Outcome::Win ? Reply::Aim::Win : Reply::Aim::Draw, true, found);
    for (Fields& next : found.results) list.moves.emplace_back(State(instance_, std::move(next)), 0);
    return list;
  }

 private:
  Shortlist contenders(const Fields& state, int turn) {
    Shortlist list{.is_enough = true};
    const std::vector<Move>& rules = instance_.seats[turn].simple_moves;
    for (int move = 0; move < count(rules); ++move) {
      MoveFinder::Found found;
      finder_->add_first_choices(state, turn, move, found);
      for (Fields& next : found.results) list.moves.emplace_back(State(instance_, std::move(next)), rules[move].order);
    }
    return list;
  }

  [[nodiscard]] int turn_of(int mover) const { return mover % count(theorem_->formulas); }

  [[nodiscard]] Fields with_parameters(Fields state) const {
    state.insert(state.end(), parameters_.begin(), parameters_.end());
    return state;
  }

  [[nodiscard]] Shortlist listed_replies(const Fields& state, int turn) const {
    Shortlist list;
    const Obligations obligations(*theorem_, budget_);
    for (const Reply& reply : theorem_->replies[turn]) {
      if (!holds(obligations.expand(obligations.works(turn, reply, true)), state)) continue;
      Fields next;
      for (const Expr& value : instance_.seats[turn].simple_moves[reply.move].next)
        next.push_back(evaluate(substitute(value, reply.choices, instance_.width), state));
      list.moves.emplace_back(State(instance_, std::move(next)), 0);
    }
    return list;
  }

  Proved<Theorem> theorem_;
  const Instance& instance_;
  Fields parameters_;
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

  /// The moves that leave the value 0.
  Shortlist shortlist(const State& state, int /*mover*/) override {
    const GrundyFormula& formula = theorem_->grundy;
    const Number total = value_of(formula, state);
    if (total == 0) return {{}, true};
    const bool keep_empty = state.is_heaps() && keeps_empty_heaps(instance_, budget_);
    std::vector<std::pair<State, int>> moves;
    MoveFinder::Found found;
    for (int i = 0; i < (state.is_heaps() ? count(state) : count(formula)); ++i) {
      const Fields position = state.is_heaps() ? Fields{state[i]} : state.numbers();
      const int part = state.is_heaps() ? 0 : i;
      finder_.add_moves_to_value(position, part, bit_xor(total, value_at(formula[part], position)), found);
      for (const Fields& result : std::exchange(found.results, {})) {
        moves.emplace_back(state.is_heaps() ? with_heap_replaced(instance_, state.numbers(), i, result, keep_empty)
                                            : State(instance_, result),
                           0);
      }
    }
    return {std::move(moves), found.are_all};
  }

 private:
  Proved<Theorem> theorem_;
  const Instance& instance_;
  Budget& budget_;
  MoveFinder finder_;
};

}  // namespace

std::unique_ptr<Oracle> theorem_oracle(Proved<Theorem> theorem, Budget& budget, Fields parameters) {
  if (!theorem->grundy.empty()) return std::make_unique<FormulaValues>(std::move(theorem), budget);
  return std::make_unique<TheoremOracle>(std::move(theorem), std::move(parameters), budget);
}

}  // namespace lastmove
