#include "game/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"

namespace lastmove {
namespace {

constexpr i64 kWorkOfASearch = 5000;
constexpr int kSeatsChecked = 8;
constexpr int kMovesChecked = 20;

bool is_a_chain_round_a_pile(const std::vector<Expr>& parts) {
  return parts.size() == 2 && parts[0]->args.size() == 2 && parts[1]->args.size() == 2 &&
         parts[0]->args[1]->op == Op::Field && same(parts[0]->args[1], parts[1]->args[0]);
}

class SlipFinder {
 public:
  SlipFinder(const Instance& instance, Budget& budget) : instance_(instance), game_(*instance.game), budget_(budget) {}

  void run() {
    refuse_player_without_moves();
    if (!game_.requirements.empty() && impossible(instance_.require)) {
      fail(game_.requirements.back()->span, tr("No position satisfies `require`."), tr("Check its signs and numbers."));
    }
    // Seats and rules are few in any real game; the cap keeps a generated monster from stalling here.
    for (int rule = 0; rule < std::min(count(game_.ends), 20) && !instance_.kind.linked; ++rule) check_end(rule);
    if (game_.misere && instance_.has_ends() && !instance_.kind.linked &&
        for_all_seats([&](int seat) { return impossible(stuck(seat)); })) {
      fail(*game_.misere,
           tr("`misere` never takes effect: an end condition always stops the game before anyone is stuck."),
           tr("To make the last move lose, write `lose if` instead of `win if`."));
    }
  }

 private:
  void refuse_player_without_moves() const {
    for (int seat = 0; seat < instance_.players(); ++seat) {
      const auto is_theirs = [&](const MoveRule& rule) { return rule.seat.value_or(seat) == seat; };
      if (std::ranges::any_of(game_.moves, is_theirs)) continue;
      throw Error(
          tr("{player} has no moves at all.", instance_.seats[seat].name),
          tr("Give them a line like `{player}: take 1`. If they really never move, write `{player}: take 1 if false`.",
             instance_.seats[seat].name));
    }
  }

  template <class Test>
  [[nodiscard]] bool for_all_seats(Test test) const {
    for (int seat = 0; seat < (instance_.kind.impartial ? 1 : instance_.players()); ++seat) {
      if (!test(seat)) return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<bool> solvable(const Expr& condition, const std::vector<Expr>& loops) const {
    std::vector<Interval> box(instance_.fields, {0, {}});
    for (int slot = instance_.fields; slot < instance_.width; ++slot) {
      box.push_back({game_.parameters[game_.find_parameter(instance_.names[slot]).value_or(0)].least, {}});
    }
    std::vector<Expr> parts{condition};
    for (const Expr& set : loops) {
      const Interval side = bounds(set, box);
      if (!side.least || !always_whole(set)) return std::nullopt;
      parts.push_back(make(Op::In, {instance_.slot(count(box)), set}));
      box.push_back({floor(*side.least),
                     side.most ? std::optional(std::max(ceil(*side.most), floor(*side.least))) : std::nullopt});
    }
    afford_nodes(budget_, all_of(parts)->size);
    budget_.spend(kWorkOfASearch);
    const Expr tidied = tidy(all_of(parts));
    return contradicts_itself(tidied) ? false : satisfiable(tidied, std::move(box));
  }

  /// Halving cannot close a thin endless strip, so opposite bounds on one quantity are looked for first.
  [[nodiscard]] bool contradicts_itself(const Expr& condition) const {
    const std::vector<Expr> parts = conjuncts(condition);
    const auto gap = [](const Expr& e) { return make(Op::Subtract, e->args); };
    const auto bounds_from = [](const Expr& e, Op side) { return e->op == side || e->op == Op::Equal; };
    for (const Expr& low : parts) {
      budget_.spend(10 * std::ssize(parts));
      for (const Expr& high : parts) {
        if (same(low, negation(high))) return true;
        if (count(parts) > 50 || !bounds_from(low, Op::GreaterEqual) || !bounds_from(high, Op::LessEqual)) continue;
        if (tidy(make(Op::GreaterEqual, {gap(low), gap(high)}))->op == Op::False) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool impossible(const Expr& condition, const std::vector<Expr>& loops = {}) const {
    return solvable(condition, loops) == false;
  }

  /// The position exists and the game is not over, with `seat` to move.
  [[nodiscard]] Expr live(int seat) const {
    std::vector<Expr> parts{instance_.require};
    for (const End& end : instance_.seats[instance_.before(seat)].ends) parts.push_back(negation(end.condition));
    return all_of(parts);
  }

  /// Holds wherever `seat` is left without a move. Of a loop, only its first value is considered.
  [[nodiscard]] Expr stuck(int seat) const {
    std::vector<Expr> parts{live(seat)};
    for (const Move& move : instance_.seats[seat].simple_moves) {
      std::vector<Expr> legal{move.possible};
      std::vector<Expr> changes{truth(move.passes)};
      for (int field = 0; field < instance_.fields; ++field) {
        changes.push_back(make(Op::NotEqual, {move.next[field], instance_.slot(field)}));
        legal.push_back(make(Op::In, {move.next[field], make(Op::Range, {constant(0)})}));
      }
      legal.push_back(any_of(changes));
      if (move.loops.empty()) parts.push_back(negation(all_of(legal)));
      if (move.loops.size() != 1 || move.loops[0]->args.empty()) continue;
      legal.push_back(make(Op::In, {instance_.slot(instance_.width), move.loops[0]}));
      const Expr first = move.loops[0]->op == Op::Range ? move.loops[0]->args[0] : constant(1);
      parts.push_back(negation(rewrite(all_of(legal), [&](const Expr& node) {
        return node->op == Op::Slot && node->index == instance_.width ? first : node;
      })));
    }
    return all_of(parts);
  }

  void check_end(int rule) {
    const EndRule& written = game_.ends[rule];
    const auto applies_to = [&](int seat) { return written.seat.value_or(seat) == seat; };
    const auto own = [&](int seat) { return instance_.bind(written.condition, seat); };
    const auto never = [&](const auto& extra) {
      for (int seat = 0; seat < instance_.players(); ++seat) {
        if (applies_to(seat) && !impossible(all_of({own(seat), extra(seat)}))) return false;
      }
      return true;
    };
    const auto no_earlier_end = [&](int seat) {
      std::vector<Expr> parts{instance_.require};
      for (const End& end : instance_.seats[seat].ends) {
        if (end.rule < rule) parts.push_back(negation(end.condition));
      }
      return all_of(parts);
    };
    if (never([](int) { return truth(true); }))
      fail(written.span, tr("This condition is never true."), overshoot_hint());
    if (never([&](int) { return instance_.require; })) {
      fail(written.span, tr("`require` forbids every move that would meet this condition."),
           sentences(
               {tr("Remove that `require`."), tr_shell("A range of starts belongs in --over, as in --over n=1..57.")}));
    }
    if (never(no_earlier_end)) {
      fail(written.span, tr("This can never apply: an earlier end condition always matches first."),
           tr("Put this line before the other one."));
    }
    const auto cannot_reach = [&](int seat) {
      const std::vector<Move>& moves = instance_.seats[seat].simple_moves;
      const auto misses = [&](const Move& move) {
        return impossible(
            all_of({instance_.require, negation(own(seat)), move.possible, instance_.after_move(own(seat), move)}),
            move.loops);
      };
      return count(moves) <= kMovesChecked && std::ranges::all_of(moves, misses);
    };
    if (for_all_seats([&](int seat) { return !applies_to(seat) || cannot_reach(seat); }))
      fail(written.span, tr("No move can reach this condition."),
           tr("Check the direction of the moves, and of the comparison."));
    for (int seat = 0; seat < (instance_.kind.impartial ? 1 : std::min(instance_.players(), kSeatsChecked)); ++seat) {
      if (!applies_to(seat)) continue;
      check_overshoot(written, seat, own(seat));
      check_jump(written, seat, own(seat));
      if (written.wins) check_ranges_of_starts(seat, own(seat));
    }
  }

  [[nodiscard]] std::string overshoot_hint() const {
    return tr(
        "A pile never goes below zero. If a move must fit in it, end the game at `{pile} = 0`. To allow taking more "
        "than is left, also write the move as `move {pile} = max({pile} - t, 0) for t in ...`.",
        instance_.names[0]);
  }

  /// Exams give their starts as `1 <= S <= 69`. As a `require`, that would also forbid some winning moves.
  void check_ranges_of_starts(int seat, const Expr& condition) const {
    for (const Expr& range : game_.requirements) {
      if (range->op != Op::And || !is_a_chain_round_a_pile(range->args)) continue;
      const Expr beyond = all_of({condition, negation(instance_.bind(range->args[1], seat))});
      const auto is_cut_off = [&](const Move& move) {
        return solvable(all_of({live(seat), move.guard, instance_.after_move(beyond, move)}), move.loops) == true;
      };
      const std::vector<Move>& moves = instance_.seats[seat].simple_moves;
      if (count(moves) > kMovesChecked || std::ranges::none_of(moves, is_cut_off)) continue;
      fail(range->span, tr("This could be a range of starts, or forbid the winning moves that leave it."),
           sentences({tr_shell("A range of starts belongs in --over, as in --over n=1..57."),
                      tr("To forbid those moves, give each bound its own `require`.")}));
    }
  }

  /// A pile or a total that only grows can pass an exact target, and then never meets it.
  void check_jump(const EndRule& written, int seat, const Expr& as_written) {
    const Expr condition =
        as_written->op == Op::Equal && as_written->args[1]->op == Op::Slot && as_written->args[1]->index == 0
            ? make(Op::Equal, {as_written->args[1], as_written->args[0]})
            : as_written;
    const std::vector<Move>& moves = instance_.seats[seat].simple_moves;
    if (condition->op != Op::Equal || count(moves) > kMovesChecked || instance_.kind.splits) return;
    const Expr& total = condition->args[0];
    const auto is_a_field = [&](const Node& node) { return node.op == Op::Slot && node.index < instance_.fields; };
    if (find_node(condition->args[1], is_a_field)) return;
    const auto only_grows = [&](const Move& move) {
      return impossible(all_of({move.possible, make(Op::Less, {instance_.after_move(total, move), total})}),
                        move.loops);
    };
    const auto jumps = [&](const Move& move) {
      const Expr beyond =
          instance_.after_move(all_of({make(Op::Greater, condition->args), live(instance_.after(seat))}), move);
      return solvable(all_of({live(seat), make(Op::Less, condition->args), move.possible, beyond}), move.loops) == true;
    };
    const auto all_grow = [&](int other) {
      const std::vector<Move>& theirs = instance_.seats[other].simple_moves;
      return count(theirs) <= kMovesChecked && std::ranges::all_of(theirs, only_grows);
    };
    if (!for_all_seats(all_grow) || std::ranges::none_of(moves, jumps)) return;
    fail(written.span, tr("A move can jump past this target, and play would then go on for ever."),
         tr("To forbid that, add `require {pile} <= {target}`. To count it, write `{pile} >= {target}`. If play should "
            "go on, write `{pile} in {set}`.",
            to_string(total), to_string(condition->args[1]), fmt::format("{{{}}}", to_string(condition->args[1]))));
  }

  /// `n <= 0` suggests that a player may take more than is left, where `n <= 19` and `n = 0` do not.
  static bool speaks_of_less_than_nothing(const Expr& condition) {
    return find_node(condition, [](const Node& node) {
             const auto is = [&](int side, int value) { return same(node.args[side], constant(value)); };
             return (node.op == Op::LessEqual && is(1, 0)) || (node.op == Op::Less && is(1, 1)) ||
                    (node.op == Op::GreaterEqual && is(0, 0)) || (node.op == Op::Greater && is(0, 1));
           }) != nullptr;
  }

  /// A range from 1 can take all that is left wherever it could take more.
  [[nodiscard]] bool choice_may_overshoot(const Move& move) const {
    const Expr& set = move.loops[0];
    if (move.loops.size() == 1 && set->op == Op::Range && same(set->args[0], constant(1))) return false;
    const auto goes_below_zero = [&](const Expr& next) {
      return !impossible(all_of({move.guard, make(Op::Less, {next, constant(0)})}), move.loops);
    };
    return std::any_of(move.next.begin(), move.next.begin() + std::min(instance_.piles, count(move.next)),
                       goes_below_zero);
  }

  /// Looks for a position from which only a move below zero would meet the condition. If that move would lose, and so
  /// does having none, it makes no difference.
  void check_overshoot(const EndRule& written, int seat, const Expr& condition) {
    if (!speaks_of_less_than_nothing(written.condition) || (!written.wins && !instance_.misere)) return;
    const auto refuse = [&] {
      fail(written.span, tr("I cannot tell whether a player may take more than is left."), overshoot_hint());
    };
    std::vector<Expr> overshoots;
    std::vector<Expr> parts{live(seat)};
    for (const Move& move : instance_.seats[seat].simple_moves) {
      if (!move.loops.empty() && choice_may_overshoot(move)) refuse();
      if (!move.loops.empty()) continue;
      const Expr met = instance_.after_move(condition, move);
      parts.push_back(negation(all_of({move.possible, met})));
      for (int pile = 0; pile < instance_.piles; ++pile) {
        Move clamped = move;
        clamped.next[pile] = constant(0);
        overshoots.push_back(
            all_of({move.guard, make(Op::Less, {move.next[pile], constant(0)}), met,
                    make(Op::Greater, {instance_.slot(pile), constant(0)}), instance_.after_move(condition, clamped)}));
      }
    }
    parts.push_back(any_of(overshoots));
    if (solvable(all_of(parts), {}) == true) refuse();
  }

  const Instance& instance_;
  const Game& game_;
  Budget& budget_;
};

}  // namespace

void check_rules(const Instance& instance, Budget& budget) {
  // They get a budget of their own, so that a check which is cut short is never given as the reason for an unknown.
  constexpr double kLeastSeconds = 0.25;
  if (!instance.has_written_moves()) return;
  Budget own({.time = std::max(budget.seconds_left(), kLeastSeconds), .memory = budget.free_memory()});
  own.attempt(kWorkInASecond, [&] { SlipFinder(instance, own).run(); });
}

}  // namespace lastmove
