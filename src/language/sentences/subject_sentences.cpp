// Whom a sentence gives a move: everyone, a seat, or players by name.
#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "language/sentences/sentence_parser.hpp"
#include "language/tokens/phrases.hpp"

namespace lastmove {
namespace {

/// Who a sentence is about: everyone, a seat, or the name in its last token.
struct Subject {
  std::size_t length = 0;
  std::optional<int> seat;
  bool is_named = false;
};

bool at_verb(const Tokens& tokens, std::size_t ahead) {
  return (tokens.length_of(phrases::kMay, ahead) && tokens.peek(ahead + 1).kind == Token::Kind::Word) ||
         tokens.find(phrases::kTakes, ahead) || tokens.find(phrases::kAdds, ahead);
}

/// "take turns" alone gives no move.
bool at_plural_verb(const Tokens& tokens, std::size_t ahead) {
  if (tokens.find(phrases::kTheyAdd, ahead)) return true;
  const auto verb = tokens.find(phrases::kTheyTake, ahead);
  return verb && (verb->index + 1 < count(phrases::kTheyTake) || !tokens.length_of("take turns", ahead));
}

/// The tokens of "Tom and Ann" or "A, B and C", if a verb follows; and otherwise 0.
std::size_t length_of_names(const Tokens& tokens) {
  const auto is_a_name = [&](std::size_t ahead) { return tokens.peek(ahead).could_be_a_name(); };
  std::size_t last = 0;
  while (is_a_name(last) && tokens.length_of(",", last + 1)) last += 2;
  if (!is_a_name(last) || !tokens.length_of(phrases::kAnd, last + 1) || !is_a_name(last + 2)) return 0;
  return at_plural_verb(tokens, last + 3) || at_verb(tokens, last + 3) ? last + 3 : 0;
}

/// The seat of "the second player".
std::optional<int> ordinal_at(const Tokens& tokens, std::size_t ahead) {
  if (tokens.is_declared(Declared::Player, ahead) && !tokens.length_of(phrases::kPlayer, ahead + 1))
    return std::nullopt;
  const auto ordinal = tokens.find(phrases::kOrdinals, ahead);
  return ordinal ? std::optional(ordinal->index) : std::nullopt;
}

std::optional<Subject> subject_at(const Tokens& tokens, std::size_t ahead) {
  // `players Remove, Keep` names two players.
  if (tokens.length_of("players", ahead) && !tokens.length_of("may|can? take|add|pass", ahead + 1) &&
      !tokens.length_of("#", ahead + 2))
    return std::nullopt;
  if (tokens.is_declared(Declared::Player, ahead) && at_verb(tokens, ahead + 1)) return Subject{1, {}, true};
  for (const std::string_view phrase : phrases::kEveryPlayer) {
    const auto length = tokens.length_of(phrase, ahead);
    if (length && (at_verb(tokens, ahead + *length) || at_plural_verb(tokens, ahead + *length)))
      return Subject{*length};
  }
  if (const auto seat = ordinal_at(tokens, ahead)) {
    const auto length = tokens.length_of(phrases::kOrdinals[*seat], ahead);
    if (length && at_verb(tokens, ahead + *length)) return Subject{*length, seat};
  }
  for (const std::size_t title : {std::size_t{0}, tokens.length_of(phrases::kPlayer, ahead).value_or(0)}) {
    if (tokens.peek(ahead + title).could_be_a_name() && at_verb(tokens, ahead + title + 1))
      return Subject{title + 1, {}, true};
  }
  return std::nullopt;
}

void refuse_unnamed(const Tokens& tokens, std::size_t ahead) {
  if (!tokens.length_of(phrases::kUnnamed, ahead) || tokens.is_declared(Declared::Player, ahead)) return;
  fail(tokens.peek(ahead).span, tr("I cannot tell who `{word}` is.", tokens.peek(ahead).text),
       tr("Use the player's name, or write `A player may take ...`."));
}

}  // namespace

bool at_sentence(const Tokens& tokens, std::size_t ahead) {
  if (tokens.peek(ahead).kind != Token::Kind::Word) return false;
  return subject_at(tokens, ahead) || tokens.length_of("whoever|кто|тот|chi", ahead) ||
         tokens.find(phrases::kStarts, ahead + 1);
}

bool SentenceParser::moves() {
  const auto subject = subject_at(tokens_, 0);
  if (!subject) return false;
  if (subject->is_named) refuse_unnamed(tokens_, subject->length - 1);
  tokens_.skip(subject->length);
  const Name mover{tokens_.previous().text, tokens_.previous().span};
  const MoveRule rule = predicate();
  subject->is_named || subject->seat ? give(rule, mover, subject->seat) : game_.moves.push_back(rule);
  return true;
}

/// "Tom and Ann take 1 or 2". No list stops for this: in "A may take 1, k and B may take 2", k is an amount.
bool SentenceParser::moves_of_several() {
  const std::size_t length = length_of_names(tokens_);
  if (length == 0) return false;
  std::vector<std::pair<Name, std::optional<int>>> movers;
  for (std::size_t ahead = 0; ahead < length; ahead += 2) {
    refuse_unnamed(tokens_, ahead);
    movers.emplace_back(Name{tokens_.peek(ahead).text, tokens_.peek(ahead).span}, ordinal_at(tokens_, ahead));
  }
  tokens_.skip(length);
  const MoveRule rule = predicate();
  for (const auto& [name, seat] : movers) give(rule, name, seat);
  return true;
}

/// "Two players take turns", "Three players take 1 or 2"
bool SentenceParser::counted_players() {
  const auto word = tokens_.find(phrases::kSmallNumbers);
  if (!word && !tokens_.at("#")) return false;
  if (!tokens_.length_of(phrases::kPlayers, 1) && !tokens_.at_phrase(phrases::kSeveralPeople)) return false;
  const std::size_t length = tokens_.length_of(phrases::kPlayers, 1) ? 2 : 1;
  const bool has_moves = at_plural_verb(tokens_, length) || at_verb(tokens_, length);
  const bool is_alone = tokens_.peek(length).kind == Token::Kind::End || tokens_.length_of(";|\n|.", length);
  if (!has_moves && !is_alone && !tokens_.length_of("take turns", length)) return false;
  if (game_.player_count) fail(start_, tr("The rules give the players twice."), tr("Keep one such line."));
  game_.player_count = constant(word ? word->index + 1 : tokens_.peek().value, start_);
  tokens_.skip(length);
  if (!has_moves) return is_alone || tokens_.accept_phrase("take turns");
  game_.moves.push_back(predicate());
  return true;
}

/// A slip in a name, as in Ann and Anne, would bring in one more player. Names such as P1 and P2 are meant to differ.
void SentenceParser::refuse_near_names() const {
  for (std::size_t later = 1; later < std::min<std::size_t>(movers_.size(), limits::kPlayers); ++later) {
    const Name& name = movers_[later];
    std::vector<std::string> others;
    for (const Name& earlier : std::span(movers_).first(later)) {
      if (to_code_points(look_of(earlier.text))[0] == to_code_points(look_of(name.text))[0])
        others.push_back(earlier.text);
    }
    const std::string near = nearest_word(name.text, others);
    if (near.empty() || name.text.find_first_of("0123456789") != std::string::npos) continue;
    fail(
        name.span, tr("I cannot tell whether {name} and {other} are one player or two.", near, name.text),
        tr("For one, spell the name in one way. For two, list all the players first, as in `players Ann, Anne, Bob`."));
  }
}

/// With a seat, the name is only a word such as "second".
void SentenceParser::give(MoveRule rule, const Name& mover, std::optional<int> seat) {
  const auto is_mover = [&](const Name& known) { return look_of(known.text) == look_of(mover.text); };
  if (seat) {
    rule.seat = seat;
    seats_named_ = std::max(seats_named_, *seat + 1);
  } else {
    rule.label = mover;
    if (std::ranges::none_of(movers_, is_mover)) movers_.push_back(mover);
  }
  game_.moves.push_back(std::move(rule));
}

}  // namespace lastmove
