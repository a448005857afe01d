#include "game/eventual.hpp"

#include <algorithm>
#include <set>

#include "expr/evaluate.hpp"
#include "game/moves.hpp"
#include "game/rays.hpp"

namespace lastmove {
namespace {

/// Calls `examine` with slot 0 set to each class of remainders in turn.
Phase examine_classes(const Number& modulus, const std::optional<Number>& around, Budget& budget,
                      FunctionRef<void(RayEvaluator&)> examine) {
  Phase phase{.modulus = modulus.small()};
  for (Number r = 0; r < modulus; r = r + 1) {
    budget.spend(10);
    RayEvaluator rays(around ? std::optional(ceil((*around - r) / modulus)) : std::nullopt, budget);
    rays.slots = {{modulus, r}};
    examine(rays);
    if (rays.since > 0) phase.threshold = std::max(phase.threshold, modulus * (rays.since - 1) + r + 1);
    if (!rays.until) continue;
    const Number change = modulus * *rays.until + r;
    phase.until = std::min(phase.until.value_or(change), change);
  }
  return phase;
}

/// The phase under which `examine` succeeds. It is repeated while `again` says so.
std::optional<Phase> find_phase(const std::optional<Number>& around, Budget& budget,
                                FunctionRef<void(RayEvaluator&)> examine, FunctionRef<bool()> again) {
  for (Number modulus = 1;;) {
    if (modulus > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
    try {
      Phase phase;
      do {
        phase = examine_classes(modulus, around, budget, examine);
      } while (again());
      return phase;
    } catch (const NeedsFinerClass& finer) {
      modulus = modulus * finer.factor;
    } catch (const NotPeriodic&) {
      return std::nullopt;
    } catch (const Error&) {  // undefined arithmetic: the plain solver reports it, with its position
      return std::nullopt;
    } catch (const std::domain_error&) {
      return std::nullopt;
    }
  }
}

/// A memory that passes this is taken to grow for ever. It is well beyond every number that the rules could bound one
/// with, and beyond the values that it starts from.
Number runaway_memory(const Instance& instance, const std::vector<Fields>& seeds) {
  constexpr i64 kSlack = 20'000;
  const auto is_memory = [&](const Node& node) { return node.op == Op::Slot && node.index >= instance.piles; };
  Number largest;
  const auto note = [&](const Expr& e) { largest = std::max(largest, largest_number(tidy(e))); };
  const auto note_tests = [&](const Expr& condition) {
    for (const Expr& part : conjuncts(condition)) {
      if (find_node(part, is_memory)) note(part);
    }
  };
  for (const Fields& seed : seeds) {
    for (const Number& value : seed) largest = std::max(largest, value);
  }
  std::ranges::for_each(instance.memory_starts, note);
  for (const Seat& seat : instance.seats) {
    for (const End& end : seat.ends) note_tests(end.condition);
    for (const Move& move : seat.simple_moves) {
      note_tests(move.possible);
      std::ranges::for_each(move.loops, note);
      std::for_each(move.next.begin() + 1, move.next.end(), note);
    }
  }
  return 4 * largest + kSlack;
}

class StateFinder {
 public:
  StateFinder(const Instance& instance, const std::vector<Fields>& seeds, Budget& budget)
      : instance_(instance),
        require_(tidy(instance.require)),
        runaway_(instance.fields > 1 ? runaway_memory(instance, seeds) : 0),
        memories_(seeds.begin(), seeds.end()),
        charge_(budget) {
    std::ranges::transform(instance.memory_starts, std::back_inserter(starts_), tidy);
    for (int mover = 0; mover < instance.players(); ++mover) {
      std::vector<Expr> ends;
      for (const End& end : instance.seats[instance.before(mover)].ends) ends.push_back(tidy(end.condition));
      over_.push_back(any_of(ends));
    }
  }

  void examine(RayEvaluator& rays) {
    rays.slots.resize(instance_.fields);
    Fields start;
    for (int field = 1; field < instance_.fields; ++field) {
      const Ray value = rays.number(starts_[field - 1]);
      start.push_back(rays.not_negative(value) ? RayEvaluator::fixed(value) : 0);
      rays.slots[field] = {0, start.back()};
    }
    remember(start);
    for (std::vector<Fields> open(memories_.begin(), memories_.end()); !open.empty();) {
      for (int field = 1; field < instance_.fields; ++field) rays.slots[field] = {0, open.back()[field - 1]};
      open.pop_back();
      if (rays.test(require_)) examine_moves(rays, open);
    }
  }

  /// A memory met at a late remainder must be examined at the earlier ones too.
  bool found_more() { return std::exchange(grew_, false); }

  [[nodiscard]] FiniteState result(Phase phase) const {
    return {std::move(phase), reach_, {memories_.begin(), memories_.end()}};
  }

 private:
  bool remember(const Fields& memory) {
    if (!memories_.insert(memory).second) return false;
    if (std::ranges::any_of(memory, [&](const Number& x) { return !x.is_small() || x > runaway_; }))
      throw NotPeriodic();
    charge_.add(200 + 100 * std::ssize(memory));
    grew_ = !memory.empty();
    return true;
  }

  void examine_moves(RayEvaluator& rays, std::vector<Fields>& open) {
    const auto note_result = [&](const std::vector<Ray>& next) {
      const Number taken = RayEvaluator::fixed(rays.slots[0] - next[0]);
      if (taken < 0) throw NotPeriodic();
      if (taken > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
      reach_ = std::max(reach_, taken.small());
      Fields memory;
      for (int field = 1; field < instance_.fields; ++field) memory.push_back(RayEvaluator::fixed(next[field]));
      if (remember(memory)) open.push_back(std::move(memory));
    };
    for (int mover = 0; mover < (instance_.kind.impartial ? 1 : instance_.players()); ++mover) {
      if (rays.test(over_[mover])) continue;
      for (const Move& move : instance_.seats[mover].simple_moves) {
        rays.for_each_result(move, [&](const std::vector<Ray>& next) {
          if (move.points) RayEvaluator::fixed(rays.number(move.points));
          note_result(next);
        });
      }
    }
  }

  const Instance& instance_;
  Expr require_;
  std::vector<Expr> starts_;
  std::vector<Expr> over_;  // for each mover
  Number runaway_;
  std::set<Fields> memories_;
  Budget::Charge charge_;
  i64 reach_ = 0;
  bool grew_ = false;
};

}  // namespace

std::optional<FiniteState> as_finite_state(const Instance& instance, const std::vector<Fields>& seeds, Budget& budget,
                                           const std::optional<Number>& around) {
  if (!instance.has_written_moves() || !instance.one_pile() || instance.is_family() || instance.kind.splits)
    return std::nullopt;
  StateFinder finder(instance, seeds, budget);
  const auto phase = find_phase(
      around, budget, [&](RayEvaluator& rays) { finder.examine(rays); }, [&] { return finder.found_more(); });
  return phase ? std::optional(finder.result(*phase)) : std::nullopt;
}

std::optional<Phase> phase_of(const std::vector<Expr>& conditions, Budget& budget) {
  std::vector<Expr> tidied;
  std::ranges::transform(conditions, std::back_inserter(tidied), tidy);
  const auto examine = [&](RayEvaluator& rays) {
    for (const Expr& condition : tidied) rays.test(condition);
  };
  return find_phase({}, budget, examine, [] { return false; });
}

}  // namespace lastmove
