#include "game/move_builder.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "game/choosing.hpp"
#include "game/unroll.hpp"

namespace lastmove {
namespace {

using Kind = MoveRule::Kind;

bool rule_uses(const MoveRule& rule, Op op) {
  std::vector<Expr> parts = rule.heaps;
  parts.insert(parts.end(), {rule.amounts, rule.pile, rule.guard, rule.points});
  for (const Loop& loop : rule.loops) parts.push_back(loop.set);
  for (const Assignment& change : rule.assignments) parts.insert(parts.end(), {change.target, change.value});
  return std::ranges::any_of(parts, [op](const Expr& part) { return part && find_node(part, op); });
}

class MoveBuilder {
 public:
  MoveBuilder(const Instance& instance, int seat, bool splits, FunctionRef<void(const Move&)> pay_for)
      : instance_(instance), seat_(seat), splits_(splits), pay_for_(pay_for) {}

  std::vector<Move> build() {
    for (const MoveRule& rule : instance_.game->moves) {
      if (rule.seat.value_or(seat_) != seat_) continue;
      const bool has_other = rule_uses(rule, Op::Other);
      const bool has_any = rule_uses(rule, Op::Any);
      if (has_other && (!has_any || instance_.one_pile())) {
        fail(rule.span, tr("`other` means a second pile, besides the one that `any` chooses."),
             has_any ? tr("Declare two or more, as in `piles a, b`.") : tr("Write `any` for the first pile."));
      }
      for (any_ = 0; any_ < (has_any ? instance_.piles : 1); ++any_) {
        for (other_ = 0; other_ < (has_other ? instance_.piles : 1); ++other_) {
          if (!has_other || any_ != other_) add(rule);
        }
      }
    }
    return std::move(moves_);
  }

 private:
  [[nodiscard]] Expr bind(const Expr& e) const {
    return rewrite(instance_.bind(e, seat_, any_, other_), [&](const Expr& node) {
      if (node->op == Op::Given && node->index == kFirstPick && given_ == 0) return instance_.slot(0);
      if (node->op == Op::Given && node->index != kTaken) return instance_.given(node);
      if (node->op != Op::Loop) return node;
      return loop_variable(instance_.width + given_ + node->index, loops_[given_ + node->index], node->name,
                           node->span);
    });
  }

  void add(const MoveRule& rule) {
    loops_.assign(given_, make(Op::Range, {constant(0)}));
    for (const Loop& loop : rule.loops) loops_.push_back(bind(loop.set));
    Move move{.loops = loops_, .guard = bind(rule.guard), .passes = rule.kind == Kind::Pass, .span = rule.span};
    move.picks = std::max(count(rule.picks), 1);
    if (has_scores_) move.points = rule.points ? bind(rule.points) : constant(0);
    for (int field = 0; field < instance_.fields; ++field) move.next.push_back(instance_.slot(field));
    for (const auto& [target, operation, value, rounds_down] : rule.assignments) {
      const Expr field = bind(target);
      move.next[field->index] =
          operation ? make(*operation, {field, bind(value)}, target->span.through(value->span)) : bind(value);
      if (rounds_down) move.next[field->index] = make(Op::Floor, {move.next[field->index]}, value->span);
    }
    if (rule.amounts) change_by_amount(rule, move);
    if (!rule.heaps.empty()) {
      move.splits = true;
      move.next.clear();
      for (const Expr& heap : rule.heaps) move.next.push_back(bind(heap));
    }
    if (rule.kind != Kind::Octal) return finish(std::move(move));
    for (int taken = 0; taken < count(rule.octal); ++taken) add_octal_digit(move, taken, rule.octal[taken]);
  }

  void change_by_amount(const MoveRule& rule, Move& move) const {
    const Expr amount = loop_variable(instance_.width + count(move.loops), bind(rule.amounts));
    move.loops.push_back(bind(rule.amounts));
    move.guard = all_of({make(Op::GreaterEqual, {amount, constant(1)}), move.guard});
    for (int pile = 0; pile < instance_.piles; ++pile) {
      if (rule.pile && bind(rule.pile)->index != pile) continue;
      move.next[pile] = make(rule.kind == Kind::Take ? Op::Subtract : Op::Add, {move.next[pile], amount});
    }
  }

  /// The bits 1, 2, 4 and 8 of a digit allow leaving no heap, one, two and three heaps.
  void add_octal_digit(const Move& base, int taken, int digit) {
    const Expr all = make(Op::Subtract, {instance_.slot(0), constant(taken)});
    for (int heaps = 0; digit >> heaps != 0; ++heaps) {
      if ((digit >> heaps & 1) == 0) continue;
      Move move = base;
      move.splits = true;
      move.next.clear();
      move.guard = all_of({make(heaps == 0 ? Op::Equal : Op::Greater, {all, constant(0)}), move.guard});
      // The heaps come in order of size.
      Expr rest = all;
      for (int left = heaps; left > 1; --left) {
        const Expr least = move.next.empty() ? constant(1) : move.next.back();
        move.next.push_back(instance_.slot(instance_.width + count(move.loops)));
        move.loops.push_back(make(Op::Range, {least, make(Op::Divide, {rest, constant(left)})}));
        rest = make(Op::Subtract, {rest, move.next.back()});
      }
      move.next.push_back(rest);
      finish(std::move(move));
    }
  }

  [[nodiscard]] Expr stones_taken(const Move& move) const {
    const bool is_picked = move.picks > 1;
    Expr taken = constant(0);
    for (int i = 0; i < (is_picked ? move.picks : instance_.piles); ++i)
      taken = make(Op::Add, {taken, instance_.slot(is_picked ? instance_.width + kFirstPick + i : i)});
    for (int i = 0; i < (move.splits ? count(move.next) : instance_.piles); ++i)
      taken = make(Op::Subtract, {taken, move.next[i]});
    return tidy(taken);
  }

  void finish(Move move) {
    if (move.points)
      move.points = rewrite(move.points, [&](const Expr& e) { return e->op == Op::Given ? stones_taken(move) : e; });
    if (move.splits && !splits_) {
      move.splits = false;
      while (count(move.next) < instance_.fields) move.next.push_back(instance_.slot(count(move.next)));
    }
    move.order = count(moves_);
    pay_for_(move);
    move.possible = possible_condition(instance_, move);
    moves_.push_back(std::move(move));
  }

  const Instance& instance_;
  int seat_;
  bool splits_;  // otherwise the one heap that a split leaves is simply the pile
  FunctionRef<void(const Move&)> pay_for_;
  int given_ = instance_.game->links_heaps() ? kGivenSlots : 0;
  bool has_scores_ = instance_.game->has_scores();
  int any_ = 0;
  int other_ = 0;
  std::vector<Expr> loops_;  // of the rule in hand
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> build_moves(const Instance& instance, int seat, bool splits, FunctionRef<void(const Move&)> pay_for) {
  std::vector<Move> moves = MoveBuilder(instance, seat, splits, pay_for).build();
  return instance.game->choosing && instance.piles > 1 ? in_chosen_piles(instance, moves, pay_for) : moves;
}

}  // namespace lastmove
