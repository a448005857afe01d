#include "language/plain_condition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "language/phrases.hpp"

namespace lastmove {
namespace {

bool is_declared(const Game& game, const Token& token) {
  return game.find_field(token.text) || game.find_parameter(token.text) ||
         std::ranges::find(game.player_names, token.text, &Name::text) != game.player_names.end();
}

/// "the piles are equal", "the sum"
void name_the_piles(Tokens& tokens, const Game& game) {
  if (game.piles.size() < 2 || is_declared(game, tokens.peek())) return;
  std::vector<std::string> names;
  std::ranges::transform(game.piles, std::back_inserter(names), &Name::text);
  for (const auto& [phrases, joint] : {std::pair(phrases::kEqualPiles, " = "), {phrases::kSumOfPiles, " + "}}) {
    for (const std::string_view phrase : phrases) {
      if (const auto length = tokens.length_of(phrase))
        return tokens.replace(*length, fmt::format("( {} )", fmt::join(names, joint)));
    }
  }
}

void translate_phrase(Tokens& tokens, const Game& game) {
  if (tokens.previous().key == "that") return;  // the words are the parser's own already
  for (const auto& [phrase, keys] : phrases::kConditionWords) {
    const auto length = tokens.length_of(phrase);
    const bool names_a_player = tokens.previous().key == "(" && tokens.peek(1).key == ")";  // `loses(E)`
    if (length && !is_declared(game, tokens.peek()) && !names_a_player &&
        !tokens.length_of("wins|loses|выигрывает|проигрывает|vince|perde", 1))
      return tokens.replace(*length, keys);
  }
}

/// "m and n are even". Further on, "k and n is even" may be the end of one condition and the whole of another.
void share_predicate(Tokens& tokens, const Game& game) {
  if (!is_declared(game, tokens.peek()) || !is_declared(game, tokens.peek(2)) || !tokens.length_of("and", 1)) return;
  if (const auto length = tokens.length_of(tokens.place() == 0 ? "are|is both? even|odd" : "are both? even|odd", 3)) {
    const std::string& parity = tokens.peek(2 + *length).key;
    tokens.replace(3 + *length, fmt::format("( {0} ( %1 ) and {0} ( %3 ) )", parity));
  }
}

/// "a multiple of 3" is said of the only pile.
void supply_subject(Tokens& tokens, const Game& game) {
  if (game.piles.size() != 1 || is_declared(game, tokens.peek())) return;
  const std::string& pile = game.piles[0].text;
  if (const auto length = tokens.length_of("is? a|any? multiple|multiples of")) {
    tokens.replace(*length, pile + " is a multiple of");
  } else if (tokens.at_phrase("is? even|odd|divisible|any") && tokens.peek(1).key != "(") {
    tokens.replace(tokens.at("is") ? 1 : 0, pile + " is");
  }
}

}  // namespace

Tokens tokens_for(const Game& game, std::string_view option, std::string_view text) {
  Tokens tokens(make_source(option, text));
  for (const Name& player : game.player_names) tokens.join_name(player.text);
  return tokens;
}

void make_plain(Tokens& tokens, const Game& game) {
  for (const auto rewrite : {name_the_piles, translate_phrase, share_predicate}) {
    for (; tokens.peek().kind != Token::Kind::End; tokens.next()) rewrite(tokens, game);
    tokens.go_back_to(0);
  }
  supply_subject(tokens, game);
}

}  // namespace lastmove
