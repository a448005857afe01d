#include "language/statements/position_form.hpp"

#include "base/limits.hpp"

namespace lastmove {
namespace {

/// A bracket may also open a sum, as in `(2 + 3)*4`.
bool opens_a_list(const Tokens& tokens) {
  std::size_t inside = 1;
  while (tokens.peek(inside).kind != Token::Kind::End && !tokens.length_of(")|,|;", inside)) ++inside;
  return tokens.at("(") && tokens.length_of(",|;", inside);
}

}  // namespace

void add_copies(std::vector<Number>& sizes, const Number& copies, const Number& size, const Span& span) {
  if (copies < 0) fail(span, tr("There cannot be fewer heaps than none."), tr("Use whole numbers from 0."));
  if (copies + count(sizes) > limits::kHeaps) fail(span, tr("There are too many heaps: the limit is 10,000."));
  sizes.insert(sizes.end(), static_cast<std::size_t>(copies.small()), size);
}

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
