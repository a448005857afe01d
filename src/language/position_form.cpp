#include "language/position_form.hpp"

namespace lastmove {
namespace {

/// A bracket may also open a sum, as in `(2 + 3)*4`.
bool opens_a_list(const Tokens& tokens) {
  std::size_t inside = 1;
  while (tokens.peek(inside).kind != Token::Kind::End && !tokens.length_of(")|,", inside)) ++inside;
  return tokens.at("(") && tokens.length_of(",", inside);
}

}  // namespace

PositionForm read_position_parts(Tokens& tokens, const Game& game, FunctionRef<void()> read_part) {
  const std::string& first = tokens.peek().text;
  if (!game.find_field(first) && !game.find_parameter(first) && tokens.accept("nothing")) return PositionForm::Nothing;
  bool is_open = opens_a_list(tokens) && tokens.accept("(");
  const bool is_marked = is_open || tokens.accept_phrase("heaps of");
  const auto has_another = [&] {
    accept_things(tokens, game.things);
    if (is_open && tokens.accept(")")) is_open = false;
    const bool has_joint = tokens.accept_phrase(",|;|and|with");
    return (has_joint && tokens.peek().kind != Token::Kind::End) || tokens.peek().kind == Token::Kind::Number;
  };
  do {
    read_part();
  } while (has_another());
  if (is_open) tokens.expect(")");
  return is_marked ? PositionForm::Marked : PositionForm::Bare;
}

}  // namespace lastmove
