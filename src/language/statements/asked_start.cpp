#include "language/statements/asked_start.hpp"

#include <algorithm>

#include "language/statements/position_form.hpp"
#include "language/tokens/digit_groups.hpp"
#include "language/tokens/phrases.hpp"

namespace lastmove {
namespace {

/// Of `21`, `1 000` or `10^6`.
std::size_t length_of_count(const Tokens& tokens, std::size_t ahead) {
  return std::max(length_of_groups(tokens, ahead), tokens.length_of("# ^ #", ahead).value_or(1));
}

/// Its names get their values only when it is asked about, so this checks just its form.
Span read_position_text(Tokens& tokens, const Game& game) {
  const Span first = tokens.peek().span;
  if (tokens.at_statement_end()) tokens.unexpected(tr("a number"), start_hint_words());
  while (!tokens.at_statement_end() && !tokens.at(".")) tokens.next();
  const Span span = tokens.since(first);
  Tokens position(span);
  ExprParser expr(position);
  read_position_parts(position, game, [&] {
    if (position.length_of("=", 1)) position.skip(2);
    expr.number();
    if (accept_copies(position)) expr.number();
  });
  if (!position.at_statement_end()) {
    position.unexpected(tr("nothing more"), position.at_phrase("..|or")
                                                ? tr_shell("A range of starts belongs in --over, as in --over n=1..57.")
                                                : tr("Put a `;` or a new line before it."));
  }
  return span;
}

}  // namespace

bool at_count(const Tokens& tokens, std::size_t ahead) {
  if (tokens.peek(ahead).kind != Token::Kind::Number) return false;
  const std::size_t things = ahead + length_of_count(tokens, ahead);
  if (tokens.peek(things).kind != Token::Kind::Word || !at_things(tokens, things)) return false;
  const bool has_joint = tokens.length_of(",", things + 1) || tokens.length_of(phrases::kAnd, things + 1);
  return tokens.peek(things + 1).kind == Token::Kind::End || tokens.length_of(";|\n|.", things + 1) ||
         (has_joint && !tokens.length_of("#|or", things + 2));
}

void refuse_count(const Span& span) {
  const std::string text = span.text().substr(0, 200);
  fail(span, tr("`{text}` could be the start, or an amount to take.", text),
       tr("For the start, write `at {text}` on a line of its own. For a move, write `take {text}` on one.", text));
}

bool accept_comma_before_count(Tokens& tokens) {
  if (!tokens.at(",") || !at_count(tokens, 1)) return false;
  tokens.go_back_to(tokens.place() - 1);
  if (at_things(tokens)) refuse_count(tokens.peek(2).span);
  tokens.skip(2);
  return true;
}

std::optional<Span> read_asked_start(Tokens& tokens, ExprParser& expr, const Game& game) {
  const bool is_a_bound = tokens.at_phrase("at most|least|all");
  if (tokens.at_free_word("at") && !is_a_bound && !tokens.length_of(":", 1) && !tokens.is_declared(Declared::Player)) {
    tokens.next();
    return read_position_text(tokens, game);
  }
  if (tokens.at_free_word("start|starts|starting at|with|from")) {
    tokens.skip(2);
    return read_position_text(tokens, game);
  }
  std::size_t opening = 0;
  for (const std::string_view phrase : phrases::kThereAre) opening = tokens.length_of(phrase).value_or(opening);
  if (!at_count(tokens, opening)) return std::nullopt;
  tokens.skip(opening);
  const Span first = tokens.peek().span;
  if (length_of_groups(tokens) > 0) refuse_unless_one_number(tokens);
  expr.number();
  return tokens.since(first);
}

}  // namespace lastmove
