#include "game/unroll.hpp"

#include <algorithm>

#include "expr/linear.hpp"
#include "expr/sets.hpp"

namespace lastmove {
namespace {

constexpr i64 kShortRange = 16;
constexpr i64 kMostMoves = 256;  // from one written move

/// The parts of a set that each get a move of their own. A number among them needs no loop.
std::vector<Expr> pieces(const Expr& set) {
  std::vector<Expr> result;
  if (const auto values = few_members(set, kShortRange)) {
    for (const Number& value : *values) result.push_back(constant(value));
  } else if (set->op == Op::Union) {
    for (const Expr& part : set->args) std::ranges::copy(pieces(part), std::back_inserter(result));
  } else {
    result.push_back(set);
  }
  return result;
}

/// The x of a test `x mod choice = 0`, if x is above zero wherever the set has a member, and so is each member; or
/// null.
Expr multiple_tested(const Expr& test, const Expr& choice, const Expr& set) {
  const bool tests_division = test->op == Op::Equal && test->args[0]->op == Op::Mod &&
                              same(test->args[1], constant(0)) && same(test->args[0]->args[1], choice);
  if (!tests_division || set->op != Op::Range || set->args[0]->op != Op::Constant || set->args[0]->value < 1)
    return nullptr;
  const Expr& x = test->args[0]->args[0];
  if (!always_whole(x) || first_unused_slot(x) > choice->index) return nullptr;
  const Expr at_least = set->args.size() == 2 && !is_closed(x) ? set->args[1] : constant(1);
  return tidy(make(Op::GreaterEqual, {x, at_least}))->op == Op::True ? x : nullptr;
}

/// `for d in 1..n if 12 mod d = 0` runs through the divisors of 12. No prover can take a remainder by a choice.
Expr narrowed_to_divisors(Expr set, const Expr& choice, Expr& guard) {
  std::vector<Expr> tests = conjuncts(guard);
  for (Expr& test : tests) {
    const Expr multiple = multiple_tested(test, choice, set);
    if (!multiple) continue;
    test = make(Op::In, {choice, set});
    guard = all_of(tests);
    return make(Op::Divisors, {multiple});
  }
  return set;
}

std::optional<int> only_field_changed(const Instance& instance, const Move& move) {
  std::vector<int> changed;
  for (int field = 0; field < count(move.next); ++field) {
    if (!same(move.next[field], instance.slot(field))) changed.push_back(field);
  }
  return changed.size() == 1 ? std::optional(changed[0]) : std::nullopt;
}

class Unroller {
 public:
  Unroller(const Instance& instance, std::vector<Move>& moves, FunctionRef<void(const Move&)> pay_for)
      : instance_(instance), moves_(moves), pay_for_(pay_for) {}

  /// `room` is the number of moves that this one may still become.
  void expand(Move move, int level, i64 room) {
    if (level == count(move.loops)) return finish(std::move(move));
    Expr set = tidy(move.loops[level]);
    const Expr slot = loop_variable(instance_.width + level, set);
    while (set->op == Op::Except && !is_closed(set)) {
      move.guard = all_of({make(Op::Not, {make(Op::In, {slot, set->args[1]})}), move.guard});
      set = set->args[0];
    }
    set = narrowed_to_divisors(set, slot, move.guard);
    std::vector<Expr> parts = pieces(set);
    if (std::ssize(parts) > room) parts = {set};
    for (const Expr& part : parts) {
      const i64 share = room / std::ssize(parts);
      if (type_of(part) == Type::Number) {
        expand(with_value(move, level, part), level, share);
      } else {
        Move kept = move;
        kept.loops[level] = part;
        expand(std::move(kept), level + 1, share);
      }
    }
  }

 private:
  [[nodiscard]] Move with_value(Move move, int level, const Expr& value) const {
    const int slot = instance_.width + level;
    const auto substitute = [&](Expr& e) {
      e = rewrite(e, [&](const Expr& node) {
        if (node->op != Op::Slot || node->index < slot) return node;
        if (node->index == slot) return value;
        Node moved = *node;
        --moved.index;
        return Expr(std::make_shared<const Node>(std::move(moved)));
      });
    };
    move.loops.erase(move.loops.begin() + level);
    std::ranges::for_each(move.loops, substitute);
    std::ranges::for_each(move.next, substitute);
    std::ranges::for_each(move.as_written, substitute);
    substitute(move.guard);
    if (move.points) substitute(move.points);
    return move;
  }

  void finish(Move move) {
    pay_for_(move);
    move.guard = tidy(move.guard);
    if (move.points) move.points = tidy(move.points);
    for (Expr& value : move.next) value = tidy(value);
    move.possible = possible_condition(instance_, move);
    if (move.possible->op != Op::False) moves_.push_back(std::move(move));
  }

  const Instance& instance_;
  std::vector<Move>& moves_;
  FunctionRef<void(const Move&)> pay_for_;
};

}  // namespace

Expr possible_condition(const Instance& instance, const Move& move) {
  std::vector<Expr> parts{move.guard};
  for (const Expr& value : move.next) {
    if (value->op != Op::Slot || value->index >= instance.fields)
      parts.push_back(make(Op::GreaterEqual, {value, constant(0)}));
  }
  if (!move.splits) parts.push_back(instance.after_move(instance.require, move));
  return tidy(all_of(parts));
}

std::optional<Move> as_taking_multiples(const Instance& instance, const Move& move) {
  if (move.loops.size() != 1 || move.splits || move.passes || move.points) return std::nullopt;
  const Expr& set = move.loops[0];
  const std::optional<int> pile = only_field_changed(instance, move);
  if (!pile || set->op != Op::Range || !same(set->args[0], constant(1))) return std::nullopt;
  if (set->args.size() == 2 && !same(set->args[1], instance.slot(*pile))) return std::nullopt;
  const Linear taken = difference(instance.slot(*pile), move.next[*pile]);
  if (taken.constant != 0 || taken.terms.size() != 1 || taken.terms[0].factor != 1) return std::nullopt;
  const Expr& product = taken.terms[0].atom;
  if (product->op != Op::Multiply || product->args.size() != 2) return std::nullopt;
  const auto [step, t] = std::ranges::minmax(product->args, {}, first_unused_slot);
  if (step->op != Op::Slot || step->index >= instance.fields || t->op != Op::Slot || t->index != instance.width)
    return std::nullopt;
  const auto with_amount = [&](const Expr& e, const Expr& amount) {
    return rewrite(e, [&](const Expr& node) { return same(node, product) ? amount : node; });
  };
  if (uses_slot(with_amount(move.guard, step), instance.width)) return std::nullopt;
  Move result = move;
  result.loops[0] = make(Op::Multiples, {step});
  result.guard = tidy(with_amount(move.guard, t));
  result.next[*pile] = tidy(make(Op::Subtract, {instance.slot(*pile), t}));
  result.possible = possible_condition(instance, result);
  return result;
}

std::vector<Move> unroll(const Instance& instance, const std::vector<Move>& moves,
                         FunctionRef<void(const Move&)> pay_for) {
  std::vector<Move> result;
  const i64 room = std::clamp<i64>(20'000 / (std::ssize(moves) * instance.players() + 1), 1, kMostMoves);
  for (Move move : moves) {
    for (const Expr& set : move.loops)
      move.as_written.push_back(loop_variable(instance.width + count(move.as_written), set));
    Unroller(instance, result, pay_for).expand(std::move(move), 0, room);
  }
  return result;
}

}  // namespace lastmove
