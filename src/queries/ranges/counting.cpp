#include "queries/ranges/counting.hpp"

#include "automata/lattice.hpp"
#include "automata/operations.hpp"
#include "game/shapes.hpp"
#include "language/checks/resolve.hpp"
#include "proof/automata/automata_decider.hpp"
#include "proof/automata/plain_form.hpp"
#include "proof/kernel/conditions.hpp"
#include "queries/all_sizes/study.hpp"
#include "queries/effort.hpp"

namespace lastmove {
namespace {

bool is_worth_a_theorem(const Member& member, const Expr& condition, Budget& budget) {
  const Instance& instance = member.instance;
  const Number volume = member.region.volume();
  if (volume < effort::kLeastToCount || beyond_theorems(instance) || !asks_for_a_result(condition) ||
      find_node(condition, Op::Depth))
    return false;
  if (!may_gain_by_a_theorem(instance) || (has_short_steps(instance) && volume <= effort::kLargestBox)) return false;
  bool has_period = false;
  budget.attempt(effort::kSearchBeforeATheorem, [&] { has_period = prove_period(instance, budget).has_value(); });
  return !has_period;
}

/// It has a track for each name of --over that is a field, numbered by its place among those names.
Automaton automaton_for(const Theorem& theorem, const Member& member, const Expr& condition, int mover,
                        Budget& budget) {
  const Instance& instance = *theorem.instance;
  const Obligations obligations(theorem, budget, true);
  std::vector<Expr> parts{obligations.position_exists(), obligations.meaning(condition, mover)};
  std::vector<Expr> given;
  Tracks tracks;
  std::vector<int> columns;
  for (int field = 0; field < instance.fields; ++field) {
    const auto column = std::ranges::find(member.fields, field);
    if (!member.region.axes[field].empty()) given.push_back(instance.slot(field));
    if (column != member.fields.end()) {
      tracks.push_back(field);
      columns.push_back(static_cast<int>(column - member.fields.begin()));
    } else if (!member.region.axes[field].empty()) {
      parts.push_back(compare(instance.slot(field), Op::Equal, constant(member.region.least(field))));
    }
  }
  parts.push_back(obligations.at_start(sum_of(given)));
  const Expr shown =
      closed_off(obligations.expand(all_of(parts)), [&](int slot) { return std::ranges::count(tracks, slot) > 0; });
  AutomataDecider decider(theorem.system != nullptr ? *theorem.system : binary(), budget);
  return renamed(decider.automaton_of(shown, tracks), columns, budget);
}

class BoxCounter {
 public:
  BoxCounter(const Automaton& automaton, const Member& member, Tally& tally, Budget::Charge& listed, Budget& budget)
      : automaton_(automaton), member_(member), tally_(tally), listed_(listed), budget_(budget) {}

  /// Takes each run of each track in turn, from this one on.
  void add_boxes(Tuple least = {}, Tuple most = {}) {
    const int track = count(least);
    if (track == automaton_.width()) return add_box(Lattice(automaton_, least, most, budget_), std::ranges::max(most));
    least.emplace_back();
    most.emplace_back();
    for (const Run& run : member_.region.axes[member_.fields[automaton_.tracks[track]]]) {
      std::tie(least[track], most[track]) = std::tie(run.first, run.last);
      add_boxes(least, most);
    }
  }

 private:
  [[nodiscard]] Position position_of(const Tuple& tuple, const Number& copies = 1) const {
    Position position = member_.parameters;
    for (Number& value : position) value = value * copies;
    for (int i = 0; i < count(tuple); ++i) position[automaton_.tracks[i]] = tuple[i];
    return position;
  }

  void add_box(const Lattice& lattice, const Number& size) {
    const auto [found, sums] = lattice.totals();
    if (found == 0) return;
    tally_.pay_to_list(found, size, listed_, budget_);
    tally_.add_counted(found, position_of(sums, found), position_of(lattice.extreme(false).value()),
                       position_of(lattice.extreme(true).value()));
    if (!tally_.listing) return;
    lattice.for_each([&](const Tuple& tuple) {
      tally_.positions.push_back(position_of(tuple));
      return true;
    });
  }

  const Automaton& automaton_;
  const Member& member_;
  Tally& tally_;
  Budget::Charge& listed_;
  Budget& budget_;
};

}  // namespace

bool count_by_automaton(const Member& member, TheoremSource& source, FindWorking& result, Budget::Charge& listed,
                        Budget& budget) try {
  const Instance& instance = member.instance;
  const Expr condition = instance.bind(resolve_question(*instance.game, result.condition, instance.players()));
  if (!is_worth_a_theorem(member, condition, budget)) return false;
  const Proved<Theorem>* theorem = source.theorem(instance, find_node(condition, Op::Grundy) != nullptr, budget);
  if (theorem == nullptr || (*theorem)->instance->is_family() || zero_modulus(condition)->op != Op::False) return false;
  Tally tally = result.found;
  const bool is_counted = budget.attempt([&] {
    const Automaton automaton = automaton_for(**theorem, member, condition, result.request.mover_in(instance), budget);
    BoxCounter(automaton, member, tally, listed, budget).add_boxes();
  });
  if (!is_counted) return false;
  result.found = std::move(tally);
  return result.by_automaton = true;
} catch (const Unsupported&) {
  return false;
}

}  // namespace lastmove
