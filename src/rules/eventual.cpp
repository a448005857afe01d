#include "rules/eventual.hpp"

#include <algorithm>
#include <set>

#include "rules/sets.hpp"

namespace lastmove {
namespace {

constexpr i64 kLargestModulus = 100'000;
constexpr i64 kLargestSize = i64{1} << 40;
constexpr std::size_t kMostMemories = 20'000;

/// slope * x + offset
struct Ray {
  Number slope;
  Number offset;
};

Ray operator+(const Ray& a, const Ray& b) { return {a.slope + b.slope, a.offset + b.offset}; }
Ray operator*(const Ray& a, const Number& factor) { return {a.slope * factor, a.offset * factor}; }
Ray operator-(const Ray& a, const Ray& b) { return a + b * -1; }

struct NotPeriodic : std::exception {};
struct NeedsFinerModulus : std::exception {
  explicit NeedsFinerModulus(Number by) : factor(std::move(by)) {}
  Number factor;
};

/// Evaluates tidy expressions for all large x at once.
class RayEvaluator {
 public:
  explicit RayEvaluator(Budget& budget) : budget_(budget) {}

  std::vector<Ray> slots;
  Number settled_from;  ///< every answer given so far holds for x from here on

  int sign(const Ray& value) {
    if (value.slope == 0) return value.offset < 0 ? -1 : static_cast<int>(value.offset > 0);
    settled_from = std::max(settled_from, floor(-value.offset / value.slope) + 1);
    return value.slope < 0 ? -1 : 1;
  }

  /// Gives x one more step of room than `sign`, by counting zero with the positive numbers.
  bool not_negative(const Ray& value) {
    if (value.slope <= 0) return sign(value) >= 0;
    settled_from = std::max(settled_from, ceil(-value.offset / value.slope));
    return true;
  }

  static Ray rounded_down(const Ray& value) {
    if (!is_whole(value.slope)) throw NeedsFinerModulus(denominator(value.slope));
    return {value.slope, floor(value.offset)};
  }

  static const Number& fixed(const Ray& value) {
    if (value.slope != 0) throw NotPeriodic();
    return value.offset;
  }

  Ray number(const Expr& e) {
    budget_.spend(3);
    if (e->op == Op::Constant) return {0, e->value};
    if (e->op == Op::Slot) return slots[e->index];
    Ray result = number(e->args[0]);
    switch (e->op) {
      case Op::Negate: return result * -1;
      case Op::Floor: return rounded_down(result);
      case Op::Ceil: return rounded_down(result * -1) * -1;
      case Op::Abs: return not_negative(result) ? result : result * -1;
      case Op::Isqrt: return {0, isqrt(fixed(result))};
      default: break;
    }
    for (std::size_t i = 1; i < e->args.size(); ++i) result = combine(e->op, result, number(e->args[i]));
    return result;
  }

  bool test(const Expr& e) {
    const std::vector<Expr>& args = e->args;
    const auto part = [&](const Expr& arg) { return test(arg); };
    switch (e->op) {
      case Op::Equal: return sign(number(args[0]) - number(args[1])) == 0;
      case Op::GreaterEqual: return not_negative(number(args[0]) - number(args[1]));
      case Op::LessEqual: return not_negative(number(args[1]) - number(args[0]));
      case Op::NotEqual:
      case Op::Less:
      case Op::Greater: return !test(negation(e));
      case Op::Not: return !test(args[0]);
      case Op::And: return std::ranges::all_of(args, part);
      case Op::Or: return std::ranges::any_of(args, part);
      case Op::Iff: return test(args[0]) == test(args[1]);
      default: return holds(frozen(e), {});
    }
  }

  void for_each_member(const Expr& set, FunctionRef<void(const Ray&)> visit) {
    if (type_of(set) == Type::Number) return visit(number(set));
    if (set->op == Op::Union) {
      for (const Expr& part : set->args) for_each_member(part, visit);
    } else if (set->op == Op::Range && set->args.size() == 2) {
      const Ray last = number(set->args[1]);
      for (Ray t = rounded_down(number(set->args[0]) * -1) * -1; not_negative(last - t); t.offset = t.offset + 1) {
        fixed(last - t);
        visit(t);
      }
    } else {
      if (is_endless(set)) throw NotPeriodic();
      for (const Run& run : members(frozen(set), {}, {}, budget_)) {
        for (Number t = run.first; t <= run.last; t = t + 1) visit({0, t});
      }
    }
  }

 private:
  /// `e` with its numbers worked out, none of which may depend on x.
  Expr frozen(const Expr& e) {
    if (type_of(e) == Type::Number) return constant(fixed(number(e)));
    std::vector<Expr> args;
    args.reserve(e->args.size());
    for (const Expr& arg : e->args) args.push_back(frozen(arg));
    return with_args(e, std::move(args));
  }

  Ray combine(Op op, const Ray& a, const Ray& b) {
    switch (op) {
      case Op::Add: return a + b;
      case Op::Subtract: return a - b;
      case Op::Multiply: return a.slope == 0 ? b * a.offset : a * fixed(b);
      case Op::Divide: return a * (1 / fixed(b));
      case Op::Mod: return a - rounded_down(a * (1 / abs(fixed(b)))) * abs(fixed(b));
      case Op::Min: return not_negative(a - b) ? b : a;
      case Op::Max: return not_negative(a - b) ? a : b;
      case Op::Gcd:
        if (a.slope != 0 && fixed(b) != 0) return {0, gcd(fixed(combine(Op::Mod, a, b)), b.offset)};
        if (b.slope != 0 && fixed(a) != 0) return combine(op, b, a);
        return {0, gcd(fixed(a), fixed(b))};
      default: return {0, evaluate(make(op, {constant(fixed(a)), constant(fixed(b))}), {})};
    }
  }

  Budget& budget_;
};

/// Calls `examine` with slot 0 set to each class of remainders in turn, and finds the phase under which it succeeds.
std::optional<Phase> find_phase(Budget& budget, FunctionRef<void(RayEvaluator&)> examine, FunctionRef<bool()> again) {
  for (Number modulus = 1; modulus <= kLargestModulus;) {
    try {
      Number threshold;
      do {
        for (Number r = 0; r < modulus; r = r + 1) {
          RayEvaluator evaluator(budget);
          evaluator.slots = {{modulus, r}};
          examine(evaluator);
          if (evaluator.settled_from > 0)
            threshold = std::max(threshold, modulus * (evaluator.settled_from - 1) + r + 1);
        }
      } while (again());
      return threshold > kLargestSize ? std::nullopt : std::optional(Phase{threshold.small(), modulus.small()});
    } catch (const NeedsFinerModulus& finer) {
      modulus = modulus * finer.factor;
    } catch (const NotPeriodic&) {
      break;
    } catch (const Error&) {  // undefined arithmetic: the plain solver reports it, with its position
      break;
    } catch (const std::domain_error&) {
      break;
    }
  }
  return std::nullopt;
}

class StateFinder {
 public:
  StateFinder(const Instance& instance, const std::vector<State>& seeds)
      : instance_(instance), require_(tidy(instance.require)), memories_(seeds.begin(), seeds.end()) {}

  void examine(RayEvaluator& rays) {
    rays.slots.resize(instance_.fields);
    State start;
    for (int field = 1; field < instance_.fields; ++field) {
      const Ray value = rays.number(tidy(instance_.memory_starts[field - 1]));
      start.push_back(rays.not_negative(value) ? RayEvaluator::fixed(value) : 0);
      rays.slots[field] = {0, start.back()};
    }
    remember(start);
    for (std::vector<State> open(memories_.begin(), memories_.end()); !open.empty();) {
      for (int field = 1; field < instance_.fields; ++field) rays.slots[field] = {0, open.back()[field - 1]};
      open.pop_back();
      if (!rays.test(require_)) continue;
      for (int mover = 0; mover < instance_.players(); ++mover) {
        const auto ends = [&](const End& end) { return rays.test(tidy(end.condition)); };
        if (std::ranges::any_of(instance_.seats[instance_.before(mover)].ends, ends)) continue;
        for (const Move& move : instance_.seats[mover].simple_moves) run(rays, move, 0, open);
      }
    }
  }

  /// A memory met at a late remainder must be examined at the earlier ones too.
  bool found_more() { return std::exchange(grew_, false); }

  [[nodiscard]] FiniteState result(Phase phase) const { return {phase, reach_, {memories_.begin(), memories_.end()}}; }

 private:
  bool remember(const State& memory) {
    if (!memories_.insert(memory).second) return false;
    if (memories_.size() > kMostMemories || !std::ranges::all_of(memory, &Number::is_small)) throw NotPeriodic();
    grew_ = true;
    return true;
  }

  void run(RayEvaluator& rays, const Move& move, int level, std::vector<State>& open) {
    if (level < count(move.loops)) {
      return rays.for_each_member(move.loops[level], [&](const Ray& t) {
        rays.slots.push_back(t);
        run(rays, move, level + 1, open);
        rays.slots.pop_back();
      });
    }
    if (!rays.test(move.possible)) return;
    std::vector<Ray> next;
    for (const Expr& value : move.next) {
      next.push_back(rays.number(value));
      if (RayEvaluator::rounded_down(next.back()).offset != next.back().offset) return;
    }
    const Number taken = RayEvaluator::fixed(rays.slots[0] - next[0]);
    if (taken < 0 || taken > kLargestSize) throw NotPeriodic();
    reach_ = std::max(reach_, taken.small());
    State memory;
    for (int field = 1; field < instance_.fields; ++field) memory.push_back(RayEvaluator::fixed(next[field]));
    if (remember(memory)) open.push_back(std::move(memory));
  }

  const Instance& instance_;
  Expr require_;
  std::set<State> memories_;
  i64 reach_ = 0;
  bool grew_ = false;
};

}  // namespace

std::optional<FiniteState> as_finite_state(const Instance& instance, const std::vector<State>& seeds, Budget& budget) {
  if (instance.piles != 1 || instance.width != instance.fields || instance.splits) return std::nullopt;
  StateFinder finder(instance, seeds);
  const auto phase =
      find_phase(budget, [&](RayEvaluator& rays) { finder.examine(rays); }, [&] { return finder.found_more(); });
  if (!phase) return std::nullopt;
  // Below the threshold the memory may start at other values, and the table's columns must hold those too.
  FiniteState rules = finder.result(*phase);
  std::set<State> memories(rules.memories.begin(), rules.memories.end());
  for (i64 n = 0; n < phase->threshold && std::ranges::any_of(instance.memory_starts, std::not_fn(is_closed)); ++n) {
    budget.spend(10);
    if (const auto state = start_state(instance, {n})) memories.emplace(state->begin() + 1, state->end());
  }
  if (memories.size() == rules.memories.size()) return rules;
  return memories.size() > kMostMemories ? std::nullopt
                                         : as_finite_state(instance, {memories.begin(), memories.end()}, budget);
}

std::optional<Phase> phase_of(const std::vector<Expr>& conditions, Budget& budget) {
  std::vector<Expr> tidied;
  std::ranges::transform(conditions, std::back_inserter(tidied), tidy);
  const auto examine = [&](RayEvaluator& rays) {
    for (const Expr& condition : tidied) rays.test(condition);
  };
  return find_phase(budget, examine, [] { return false; });
}

}  // namespace lastmove
