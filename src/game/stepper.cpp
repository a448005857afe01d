#include "game/stepper.hpp"

#include <algorithm>

#include "expr/interval.hpp"
#include "expr/sets.hpp"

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

/// If the condition is a linear bound on the slot, adds it to the loop's bounds and returns true.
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

std::vector<i64> line_of(const Move& move, int slot) {
  std::vector<i64> line;
  for (const Expr& value : move.next) {
    const auto factor = Linear::of(value).factor_of(slot);
    if (!factor || !factor->is_small() || abs(*factor) > 1000 || !always_whole(value)) return {};
    line.push_back(factor->small());
  }
  return std::ranges::count(line, 0) == std::ssize(line) ? std::vector<i64>() : line;
}

FastMove compile(const Instance& instance, const Move& move) {
  FastMove fast{.source = &move, .compiled = count(move.next) <= kMostSlots};
  std::vector<Expr> guard = conjuncts(move.guard);
  for (int level = 0; level < count(move.loops) && fast.compiled; ++level) {
    const Expr& set = move.loops[level];
    const int slot = instance.width + level;
    FastMove::Loop loop;
    std::vector<Expr> limits = conjuncts(move.possible);
    if (set->op != Op::Range && is_closed(set)) {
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
  if (!move.loops.empty() && !fast.loops.back().only && !uses_slot(rest, innermost))
    fast.line = line_of(move, innermost);
  return fast;
}

}  // namespace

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
      moves_[mover].push_back(plain_ ? FastMove{.source = &move, .compiled = false} : compile(instance, move));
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
  constexpr i64 kMostListed = 100'000'000;  // beyond it the exact path, which lists lazily, takes over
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
  for (i64 value = first; value <= last; ++value) {
    if (const Step step = inside(value); step != Step::Done) return step;
  }
  return Step::Done;
}

}  // namespace lastmove
