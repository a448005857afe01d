#include "language/checks/mixtures.hpp"

#include <algorithm>

#include "language/statements/asked_start.hpp"

namespace lastmove {
namespace {

void refuse_beside_scores(const Game& game) {
  const std::string why = tr("With `score`, the game ends when no move is left, and more points win.");
  if (game.misere) fail(*game.misere, why, tr("To make fewer points win, write `score -taken`."));
  if (!game.ends.empty()) fail(game.ends[0].span, why, tr("To stop play sooner, give the moves an `if`."));
  const auto pass = std::ranges::find(game.moves, MoveRule::Kind::Pass, &MoveRule::kind);
  if (pass != game.moves.end()) fail(pass->span, why, tr("Leave out `pass`."));
}

void refuse_beside_many_heaps(const Game& game) {
  const auto split = std::ranges::find_if(game.moves, &MoveRule::splits);
  const bool has_start = !game.start.empty();
  refuse_unfit_for_heaps(
      game, has_start ? game.start[0].size->span : (split != game.moves.end() ? split : game.moves.begin())->span);
  for (const MoveRule& rule : game.moves) {
    if (rule.amounts && !rule.pile)
      fail(rule.span, tr("`all` needs piles with names."),
           tr("For a move in several heaps at once, write `choose` and a number."));
    if (game.choosing && rule.picks.size() > 1)
      fail(rule.span, tr("With `choose`, each move must be in one pile."), tr("Leave out `choose`, or this move."));
  }
  const auto varies = [](const EqualHeaps& part) {
    return find_node(part.copies, Op::Field) || find_node(part.size, Op::Field);
  };
  if (has_start && std::ranges::none_of(game.start, varies)) {
    fail(game.start[0].size->span, tr("A `start` must depend on the size, {pile}.", game.piles[0].text),
         sentences({tr("Write it like `start n of 1`, or `start n, n + 1`."), start_hint_words()}));
  }
}

}  // namespace

void refuse_unfit_for_heaps(const Game& game, const Span& span) {
  if (game.fields() > 1) {
    fail(span, tr("Any number of heaps needs rules for one pile, with no memory."),
         tr("Either leave out `piles` and `memory`, or name every pile, as in `piles a, b; take 1..3 from any`."));
  }
  for (const EndRule& end : game.ends) {
    if (const Expr pile = find_node(end.condition, Op::Field)) {
      fail(pile->span, tr("With several heaps, `{pile}` has no one value in an end condition.", pile->name),
           tr("Write `stones` for all of them together, or `heaps`, `largest` or `smallest`."));
    }
  }
}

void refuse_mixtures(const Game& game) {
  if (game.has_scores()) refuse_beside_scores(game);
  const auto replaces = [](const MoveRule& rule) { return !rule.picks.empty(); };
  if (game.has_many_heaps() || std::ranges::any_of(game.moves, replaces)) refuse_beside_many_heaps(game);
}

}  // namespace lastmove
