#include "solvers/finite_state/far_thresholds.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "expr/linear.hpp"

namespace lastmove {
namespace {

constexpr i64 kNear = 4096;  // a table this long costs nothing
constexpr i64 kMostMemories = 4096;

/// What holds of the game at every size.
struct Confines {
  i64 reach = 0;
  std::vector<Fields> memories;
};

/// Widens each memory's side of the box to hold what a move can set it to. Nothing if one has no bound.
std::optional<std::vector<Interval>> widened(const Instance& instance, const std::vector<Interval>& box) {
  std::vector<Interval> wider = box;
  for (const Seat& seat : instance.seats) {
    for (const Move& move : seat.simple_moves) {
      for (int field = 1; field < instance.fields; ++field) {
        const auto most = bounds(move.next[field], with_loops(box, move.loops)).most;
        if (!most || *most > kMostMemories) return std::nullopt;
        wider[field].most = std::max(*wider[field].most, floor(*most));
      }
    }
  }
  return wider;
}

/// A box that holds every start and every given memory, and that no move leaves.
std::optional<std::vector<Interval>> closed_box(const Instance& instance, const std::vector<Fields>& memories) {
  std::vector<Interval> box{{0, {}}};
  for (const Expr& start : instance.memory_starts) {
    auto most = bounds(start, box).most;
    if (!most) return std::nullopt;
    for (const Fields& memory : memories) most = std::max(*most, memory[box.size() - 1]);
    box.push_back({0, std::max(floor(*most), Number(0))});
  }
  for (;;) {
    auto wider = widened(instance, box);
    if (!wider || std::ranges::equal(box, *wider, {}, &Interval::most, &Interval::most)) return wider;
    box = std::move(*wider);
  }
}

std::optional<Confines> confines_of(const Instance& instance, const std::vector<Fields>& memories) {
  const auto box = closed_box(instance, memories);
  if (!box) return std::nullopt;
  Confines confines;
  for (const Seat& seat : instance.seats) {
    for (const Move& move : seat.simple_moves) {
      const Interval taken = bounds(difference(instance.slot(0), move.next[0]).to_expr(), with_loops(*box, move.loops));
      if (!taken.least || *taken.least < 0 || !taken.most || *taken.most > limits::kPeriodTable) return std::nullopt;
      confines.reach = std::max(confines.reach, ceil(*taken.most).small());
    }
  }
  Region region;
  for (int field = 1; field < instance.fields; ++field) region.axes.push_back({{0, *(*box)[field].most}});
  if (region.volume() > kMostMemories) return std::nullopt;
  for_each_combination(region.axes, [&](const Fields& memory) {
    confines.memories.push_back(memory);
    return true;
  });
  return confines;
}

/// In the shortened game, size `at` and all above it stand for sizes that are `length` larger.
struct Cut {
  i64 at = 0;
  i64 length = 0;
  i64 period = 1;  ///< of the results along the cut
};

Instance shortened(Instance instance, const std::vector<Cut>& cuts) {
  const Expr n = instance.slot(0);
  Expr skipped = constant(0);
  for (const Cut& cut : cuts) {
    const Expr past = make(Op::Max, {constant(0), make(Op::Subtract, {n, constant(cut.at - 1)})});
    skipped = make(Op::Add, {skipped, make(Op::Multiply, {constant(cut.length), make(Op::Min, {constant(1), past})})});
  }
  const auto at_true_size = [&](Expr& e) { e = tidy(substitute(e, {make(Op::Add, {n, skipped})})); };
  const auto shorten = [&](Move& move) {
    std::ranges::for_each(move.loops, at_true_size);
    std::ranges::for_each(move.next, at_true_size);
    at_true_size(move.guard);
    at_true_size(move.possible);
    move.next[0] = tidy(make(Op::Subtract, {move.next[0], skipped}));
  };
  at_true_size(instance.require);
  std::ranges::for_each(instance.memory_starts, at_true_size);
  for (Seat& seat : instance.seats) {
    std::ranges::for_each(seat.moves, shorten);
    std::ranges::for_each(seat.simple_moves, shorten);
    for (End& end : seat.ends) at_true_size(end.condition);
  }
  return instance;
}

class CutOracle final : public Oracle {
 public:
  CutOracle(std::unique_ptr<const Instance> short_game, std::unique_ptr<Oracle> results, std::vector<Cut> cuts)
      : short_game_(std::move(short_game)), results_(std::move(results)), cuts_(std::move(cuts)) {}

  Verdict at(const Fields& state, int mover) override {
    Fields same = state;
    for (const Cut& cut : cuts_) {
      if (same[0] < cut.at) break;
      same[0] = same[0] < cut.at + cut.length ? reduce(same[0], cut.at - cut.period, cut.period) : same[0] - cut.length;
    }
    Verdict verdict = results_->at(same, mover);
    verdict.depth.reset();
    // No move adds stones, so taking some is progress. Among equal sizes, the short game's rank decides.
    if (verdict.rank) verdict.rank = state[0] * power(2, 128) + *verdict.rank;
    return verdict;
  }

  [[nodiscard]] std::optional<Repeats> repeats() const override {
    Repeats repeats = results_->repeats().value();
    i64 skipped = 0;
    for (const auto& [at, length, period] : cuts_) {
      repeats.stretches.push_back({skipped + at - period, skipped + at + length, period});
      skipped += length;
    }
    repeats.cycle.preperiod = std::max(repeats.cycle.preperiod, cuts_.back().at) + skipped;
    return repeats;
  }

 private:
  std::unique_ptr<const Instance> short_game_;  // the results refer to it
  std::unique_ptr<Oracle> results_;
  std::vector<Cut> cuts_;
};

/// The longest cut in the phase that holds the size `around`, if that phase is long and its results are seen to repeat.
std::optional<Cut> find_cut(const Instance& game, const Confines& confines, i64 around, bool grundy, Budget& budget,
                            Solve by_table) {
  auto rules = as_finite_state(game, confines.memories, budget, around);
  if (!rules || !rules->phase.until || *rules->phase.until < 4 * around) return std::nullopt;
  const i64 until = std::min<Number>(*rules->phase.until, limits::kThreshold).small();
  const auto table = find_repeating_table(game, std::move(*rules), grundy, until, budget, by_table);
  if (!table) return std::nullopt;
  const auto [preperiod, period] = table->oracle->repeats().value().cycle;
  const i64 at = std::max(preperiod, around) + period + confines.reach;
  const i64 length = (until - at) / period * period;
  return length > 0 ? std::optional(Cut{at, length, period}) : std::nullopt;
}

std::optional<RepeatingTable> solve_with_cuts(const Instance& instance, const Confines& confines, bool grundy,
                                              const Number& give_up_at, Budget& budget, Solve by_table) {
  auto game = std::make_unique<const Instance>(instance);
  auto rules = as_finite_state(*game, confines.memories, budget);
  if (rules && rules->phase.threshold > limits::kThreshold) throw OutOfBudget(Stop::Size);
  std::vector<Cut> cuts;
  for (i64 around = kNear + 4 * confines.reach; rules && around < rules->phase.threshold / 4;) {
    const auto cut = find_cut(*game, confines, around, grundy, budget, by_table);
    around = cut ? cut->at + cut->period + kNear : 2 * around;
    if (!cut) continue;
    cuts.push_back(*cut);
    game = std::make_unique<const Instance>(shortened(instance, cuts));
    rules = as_finite_state(*game, confines.memories, budget);
  }
  if (!rules) return std::nullopt;
  if (cuts.empty()) return find_repeating_table(instance, std::move(*rules), grundy, give_up_at, budget, by_table);
  rules->phase.threshold = std::max<Number>(rules->phase.threshold, cuts.back().at);
  auto table = find_repeating_table(*game, std::move(*rules), grundy, give_up_at, budget, by_table);
  if (!table) return std::nullopt;
  for (const Cut& cut : cuts) {
    table->windows.preperiod += cut.length;
    table->rules.phase.threshold = table->rules.phase.threshold + cut.length;
  }
  table->oracle = std::make_unique<CutOracle>(std::move(game), std::move(table->oracle), std::move(cuts));
  return table;
}

}  // namespace

std::optional<RepeatingTable> find_repeating_results(const Instance& instance, FiniteState rules, bool grundy,
                                                     const Number& give_up_at, Budget& budget, Solve by_table) {
  const bool is_far = rules.phase.threshold > 16 * (kNear + rules.reach);
  const auto confines = is_far ? confines_of(instance, rules.memories) : std::nullopt;
  try {
    if (auto table =
            confines ? solve_with_cuts(instance, *confines, grundy, give_up_at, budget, by_table) : std::nullopt)
      return table;
  } catch (const Error&) {
    // Undefined arithmetic, at a memory that play may never reach, or at a size that the short game misnames.
    budget.note(Stop::Work);
  }
  return find_repeating_table(instance, std::move(rules), grundy, give_up_at, budget, by_table);
}

}  // namespace lastmove
