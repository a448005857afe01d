#include "game/stepper.hpp"

#include <algorithm>

#include "expr/interval.hpp"
#include "expr/sets.hpp"
#include "game/unroll.hpp"

namespace lastmove {
namespace {

int deepest_slot(const Expr& e) {
  int deepest = -1;
  find_node(e, [&](const Node& node) {
    if (node.op == Op::Slot) deepest = std::max(deepest, node.index);
    return false;
  });
  return deepest;
}

// Beyond these, the exact path takes over.
constexpr i64 kMostListed = 100'000'000;
constexpr i64 kMostFactored = 1'000'000'000;
constexpr std::size_t kMostDivisors = 1344;  // of a number up to that

std::vector<i64> line_of(const Move& move, int slot) {
  std::vector<i64> line;
  for (const Expr& value : move.next) {
    const auto factor = Linear::of(value).factor_of(slot);
    if (!factor || !factor->is_small() || abs(*factor) > 1000 || !always_whole(value)) return {};
    line.push_back(factor->small());
  }
  return std::ranges::count(line, 0) == std::ssize(line) ? std::vector<i64>() : line;
}

}  // namespace

bool add_bound(const Expr& condition, int slot, FastMove::Loop& loop) {
  const Op op = condition->op;
  if ((op != Op::LessEqual && op != Op::GreaterEqual && op != Op::Equal) || deepest_slot(condition) != slot)
    return false;
  const Linear gap = difference(condition->args[0], condition->args[1]);
  const Number factor = gap.factor_of(slot).value_or(0);
  if (factor == 0) return false;
  const Linear bound = gap.without(slot).times(-1 / factor);
  const bool is_upper = (op == Op::LessEqual) == (factor > 0);
  if (op == Op::Equal || is_upper) loop.upper.push_back(CompiledExpr::floor_of(bound.to_expr()));
  if (op == Op::Equal || !is_upper) loop.negated_lower.push_back(CompiledExpr::floor_of(bound.times(-1).to_expr()));
  return true;
}

std::optional<std::pair<Expr, Expr>> as_progression(const Expr& set) {
  const bool is_one = set->op == Op::Multiples || set->op == Op::Run;
  if (!is_one || !always_whole(set->args[0])) return std::nullopt;
  const Expr& step = set->args[set->op == Op::Run ? 1 : 0];
  return always_whole(step) ? std::optional(std::pair(set->args[0], step)) : std::nullopt;
}

FastMove compile_move(const Instance& instance, const Move& move) {
  FastMove fast{.source = &move, .compiled = count(move.next) <= kMostSlots};
  std::vector<Expr> guard = conjuncts(move.guard);
  for (int level = 0; level < count(move.loops) && fast.compiled; ++level) {
    const Expr& set = move.loops[level];
    const int slot = instance.width + level;
    FastMove::Loop loop;
    std::vector<Expr> limits = conjuncts(move.possible);
    if (set->op == Op::Divisors && !is_closed(set) && always_whole(set->args[0])) {
      loop.divides = CompiledExpr::floor_of(set->args[0]);
      limits.push_back(make(Op::GreaterEqual, {instance.slot(slot), constant(1)}));
      loop.upper.push_back(*loop.divides);
    } else if (const auto progression = is_closed(set) ? std::nullopt : as_progression(set)) {
      loop.origin = CompiledExpr::floor_of(progression->first);
      loop.step = CompiledExpr::floor_of(progression->second);
      loop.negated_lower.push_back(CompiledExpr::floor_of(make(Op::Negate, {progression->first})));
      if (set->args.size() == 3) loop.upper.push_back(CompiledExpr::floor_of(set->args[2]));
    } else if (set->op != Op::Range && is_closed(set)) {
      const Interval range = bounds(set, {});
      loop.only = set;
      if (range.least) limits.push_back(make(Op::GreaterEqual, {instance.slot(slot), constant(*range.least)}));
      if (range.most) limits.push_back(make(Op::LessEqual, {instance.slot(slot), constant(*range.most)}));
    } else {
      const std::vector<Expr> membership = conjuncts(tidy(make(Op::In, {instance.slot(slot), set})));
      fast.compiled = set->op == Op::Range || set->op == Op::Run || set->op == Op::Multiples;
      guard.insert(guard.begin(), membership.begin(), membership.end());
      for (const Expr& part : membership) {
        if (std::ranges::none_of(limits, [&](const Expr& limit) { return same(limit, part); })) limits.push_back(part);
      }
    }
    for (const Expr& limit : limits) {
      if (add_bound(limit, slot, loop)) std::erase_if(guard, [&](const Expr& part) { return same(part, limit); });
    }
    fast.compiled = fast.compiled && always_whole(set) && !loop.upper.empty() && !loop.negated_lower.empty();
    fast.loops.push_back(std::move(loop));
  }
  if (!fast.compiled) return fast;
  const Expr rest = all_of(guard);
  fast.guard = CompiledExpr::condition(rest);
  for (int field = 0; field < count(move.next); ++field) {
    if (!move.splits && same(move.next[field], instance.slot(field))) continue;
    FastMove::Change change{.field = field};
    change.value = CompiledExpr::scaled(move.next[field], change.scale);
    fast.changes.push_back(std::move(change));
  }
  const int innermost = instance.width + count(move.loops) - 1;
  const auto skips = [](const FastMove::Loop& loop) { return loop.only || loop.step || loop.divides; };
  if (!move.loops.empty() && !skips(fast.loops.back()) && !uses_slot(rest, innermost))
    fast.line = line_of(move, innermost);
  return fast;
}

Stepper::Stepper(const Instance& instance, Budget& budget, bool plain)
    : instance_(instance),
      budget_(budget),
      charge_(budget),
      plain_(plain || instance.kind.linked),
      fields_(instance.fields),
      width_(instance.width),
      require_(CompiledExpr::condition(instance.require)),
      moves_(instance.players()),
      ends_(instance.players()) {
  for (int mover = 0; mover < instance.players(); ++mover) {
    const Seat& seat = instance.seats[mover];
    for (const Move& move : plain ? seat.moves : seat.simple_moves) {
      budget.spend(100);
      if (plain_) {
        moves_[mover].push_back({.source = &move, .compiled = false});
        continue;
      }
      const std::optional<Move> other = as_taking_multiples(instance, move);
      moves_[mover].push_back(compile_move(instance, other ? rewritten_.emplace_back(*other) : move));
    }
    for (const End& end : instance.seats[instance.before(mover)].ends) {
      ends_[mover].emplace_back(CompiledExpr::condition(end.condition), &end);
    }
  }
}

void Stepper::encode(const Fields& state, i64* words) {
  for (int slot = 0; slot < width_; ++slot) {
    const Number& x = state[slot];
    if (x.is_small()) {
      words[slot] = x.small();
      continue;
    }
    if (slot >= fields_) throw OutOfBudget(Stop::Size);  // a parameter may be negative, so it has no big form
    if (!word_of_big_.contains(x)) {
      charge_.add(200 + bit_length(x) / 8);
      bigs_.push_back(x);
      word_of_big_[x] = -std::ssize(bigs_);
    }
    words[slot] = word_of_big_[x];
  }
}

Fields Stepper::decode(const i64* words) const {
  Fields state;
  state.reserve(width_);
  for (int slot = 0; slot < width_; ++slot) {
    state.push_back(slot < fields_ && words[slot] < 0 ? bigs_[-1 - words[slot]] : Number(words[slot]));
  }
  return state;
}

bool Stepper::has_big(const i64* words) const {
  return std::any_of(words, words + fields_, [](i64 word) { return word < 0; });
}

bool Stepper::meets_require(const i64* words) const {
  bool failed = needs_exact(words);
  const bool result = require_(words, failed) != 0;
  return failed ? is_allowed(instance_, decode(words)) : result;
}

const End* Stepper::exact_ending(const i64* words, int mover) const {
  return lastmove::ending(instance_, decode(words), mover);
}

bool Stepper::exact_results(const FastMove& move, const MachineFields& words,
                            FunctionRef<bool(const MachineFields&)> visit) {
  return lastmove::for_each_result(instance_, *move.source, decode(words.data()), budget_,
                                   [&](const Fields& next, const Move&) {
                                     MachineFields encoded{};
                                     encode(next, encoded.data());
                                     return visit(encoded);
                                   });
}

void Stepper::list_members(const FastMove::Loop& loop, i64 last) {
  const i64 ceiling = std::max<i64>(last + last / 2, 64);
  std::vector<i64> listed;
  for (const Run& run : members(loop.only, {}, Number(ceiling), budget_)) {
    if (!run.first.is_small() || run.last - run.first > budget_.free_memory()) throw OutOfBudget(Stop::Memory);
    charge_.add(8 * (run.last - run.first + 1).small());
    for (i64 x = run.first.small(); x <= run.last.small(); ++x) listed.push_back(x);
  }
  charge_.add(-8 * std::ssize(loop.listed));
  loop.listed = std::move(listed);
  loop.listed_to = ceiling;
}

Stepper::Step Stepper::run_loops(const FastMove& move, int level, int end, MachineFields& words,
                                 FunctionRef<Step()> body) {
  if (level == end) return body();
  const FastMove::Loop& loop = move.loops[level];
  bool failed = false;
  const auto [first, last] = loop_bounds(loop, words, failed);
  if (failed || (loop.only && last > kMostListed)) return Step::Failed;
  const auto inside = [&](i64 value) {
    budget_.spend();
    words[width_ + level] = value;
    return level + 1 == end ? body() : run_loops(move, level + 1, end, words, body);
  };
  if (loop.only) {
    if (std::max<i64>(last, 0) > loop.listed_to) list_members(loop, last);
    for (auto at = std::ranges::lower_bound(loop.listed, first); at != loop.listed.end() && *at <= last; ++at) {
      if (const Step step = inside(*at); step != Step::Done) return step;
    }
    return Step::Done;
  }
  if (loop.divides) {
    const i64 number = (*loop.divides)(words.data(), failed);
    if (failed || number < 0) return Step::Failed;
    return run_divisors(
        number, [&, least = first, most = last](i64 t) { return t >= least && t <= most ? inside(t) : Step::Done; });
  }
  const i64 stride = loop.step ? (*loop.step)(words.data(), failed) : 1;
  const i64 origin = loop.step ? loop.origin(words.data(), failed) : first;
  if (failed || stride > i64{1} << 61 || origin < -(i64{1} << 61)) return Step::Failed;
  if (stride <= 0) return Step::Done;
  for (i64 value = loop.step ? first + floor_mod(origin - first, stride) : first; value <= last; value += stride) {
    if (const Step step = inside(value); step != Step::Done) return step;
  }
  return Step::Done;
}

/// A sieve pays only where many numbers are asked about, so it is never made for a first one that is large.
Stepper::Step Stepper::run_divisors(i64 number, FunctionRef<Step(i64)> inside) {
  constexpr i64 kFirstSieve = 1 << 16;
  if (number >= std::ssize(least_factors_)) {
    const i64 size = std::max<i64>(4 * std::ssize(least_factors_), kFirstSieve);
    if (number >= size || size > kMostFactored || 8 * size > budget_.free_memory()) return Step::Failed;
    budget_.spend(size / 4);
    charge_.add(2 * (size - std::ssize(least_factors_)));
    least_factors_.assign(size, 0);
    for (i64 prime = 2; prime * prime < size; ++prime) {
      for (i64 x = prime * prime; x < size && least_factors_[prime] == 0; x += prime)
        least_factors_[x] = least_factors_[x] != 0 ? least_factors_[x] : static_cast<std::uint16_t>(prime);
    }
  }
  std::array<std::uint32_t, kMostDivisors> divisors;
  std::size_t found = number > 0 ? 1 : 0;
  divisors[0] = 1;
  for (auto rest = static_cast<std::uint32_t>(number); rest > 1;) {
    const std::uint32_t prime = least_factors_[rest] != 0 ? least_factors_[rest] : rest;
    for (const std::size_t before = found; rest % prime == 0; rest /= prime) {
      for (const std::size_t end = found + before; found < end; ++found)
        divisors[found] = divisors[found - before] * prime;
    }
  }
  for (const std::uint32_t divisor : std::span(divisors).first(found)) {
    if (const Step step = inside(divisor); step != Step::Done) return step;
  }
  return Step::Done;
}

}  // namespace lastmove
