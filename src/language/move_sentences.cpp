// The sentences that give a player moves.
#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "language/heap_statements.hpp"
#include "language/phrases.hpp"
#include "language/sentence_parser.hpp"

namespace lastmove {
namespace {

using MoveKind = MoveRule::Kind;

constexpr int kTwoHeaps = 4;  // the octal digits
constexpr int kThreeHeaps = 8;

/// Who a sentence is about: everyone, a seat, or the name in its last token.
struct Subject {
  std::size_t length = 0;
  std::optional<int> seat;
  bool is_named = false;
};

bool at_verb(const Tokens& tokens, std::size_t ahead) {
  const auto is_there = [&](std::string_view phrase) { return tokens.length_of(phrase, ahead).has_value(); };
  return (is_there(phrases::kMay) && tokens.peek(ahead + 1).kind == Token::Kind::Word) ||
         std::ranges::any_of(phrases::kTakes, is_there) || std::ranges::any_of(phrases::kAdds, is_there);
}

/// "take turns" alone gives no move.
bool at_they_take(const Tokens& tokens, std::size_t ahead) {
  const auto phrase =
      std::ranges::find_if(phrases::kTheyTake, [&](auto each) { return tokens.length_of(each, ahead).has_value(); });
  return phrase != phrases::kTheyTake.end() &&
         (*phrase != phrases::kTheyTake.back() || !tokens.length_of("take turns", ahead));
}

/// The tokens of "Tom and Ann" or "A, B and C", if a verb follows; and otherwise 0.
std::size_t length_of_names(const Tokens& tokens) {
  const auto is_a_name = [&](std::size_t ahead) {
    return tokens.peek(ahead).kind == Token::Kind::Word && !is_keyword(tokens.peek(ahead).key);
  };
  std::size_t last = 0;
  while (is_a_name(last) && tokens.length_of(",", last + 1)) last += 2;
  if (!is_a_name(last) || !tokens.length_of(phrases::kAnd, last + 1) || !is_a_name(last + 2)) return 0;
  return at_they_take(tokens, last + 3) || at_verb(tokens, last + 3) ? last + 3 : 0;
}

std::optional<Subject> subject_at(const Tokens& tokens, std::size_t ahead) {
  // `players Remove, Keep` names two players.
  if (tokens.length_of("players", ahead) && !tokens.length_of("may|can? take|add|pass", ahead + 1) &&
      !tokens.length_of("#", ahead + 2))
    return std::nullopt;
  for (const std::string_view phrase : phrases::kEveryPlayer) {
    const auto length = tokens.length_of(phrase, ahead);
    if (length && (at_verb(tokens, ahead + *length) || at_they_take(tokens, ahead + *length))) return Subject{*length};
  }
  for (int seat = 0; seat < count(phrases::kOrdinals); ++seat) {
    const auto length = tokens.length_of(phrases::kOrdinals[seat], ahead);
    if (length && at_verb(tokens, ahead + *length)) return Subject{*length, seat};
  }
  for (const std::size_t title : {std::size_t{0}, tokens.length_of(phrases::kPlayer, ahead).value_or(0)}) {
    const Token& name = tokens.peek(ahead + title);
    if (name.kind == Token::Kind::Word && !is_keyword(name.key) && at_verb(tokens, ahead + title + 1))
      return Subject{title + 1, {}, true};
  }
  return std::nullopt;
}

/// One part of a move that changes several things.
Assignment as_assignment(const MoveRule& part) {
  if (part.kind == MoveKind::Move) return part.assignments[0];
  if (!part.amounts || type_of(part.amounts) == Type::Set || !part.pile) {
    fail(part.span, tr("Where a move does several things, each needs one amount and one pile."),
         tr("Write it like `take t from pile a and add t to pile b, where t is 1 to 3`."));
  }
  return {part.pile, part.kind == MoveKind::Take ? Op::Subtract : Op::Add, part.amounts};
}

}  // namespace

bool at_sentence(const Tokens& tokens, std::size_t ahead) {
  const auto follows = [&](std::string_view phrase) { return tokens.length_of(phrase, ahead + 1).has_value(); };
  return subject_at(tokens, ahead) || tokens.length_of("whoever|кто|тот|chi", ahead) ||
         (tokens.peek(ahead).kind == Token::Kind::Word && std::ranges::any_of(phrases::kStarts, follows));
}

bool SentenceParser::moves() {
  const auto subject = subject_at(tokens_, 0);
  if (!subject) return false;
  if (subject->is_named && tokens_.at_phrase(phrases::kPronoun)) {
    fail(tokens_.peek().span, tr("I cannot tell who `{word}` is.", tokens_.peek().text),
         tr("Use the player's name, or write `A player may take ...`."));
  }
  tokens_.go_back_to(tokens_.place() + subject->length);
  const Name mover{tokens_.previous().text, tokens_.previous().span};
  MoveRule rule = predicate();
  rule.seat = subject->seat;
  if (subject->seat) seats_named_ = std::max(seats_named_, *subject->seat + 1);
  subject->is_named ? give(rule, mover) : game_.moves.push_back(rule);
  return true;
}

/// "Tom and Ann take 1 or 2". No list stops for this: in "A may take 1, k and B may take 2", k is an amount.
bool SentenceParser::moves_of_several() {
  const std::size_t length = length_of_names(tokens_);
  if (length == 0) return false;
  std::vector<Name> names;
  for (std::size_t ahead = 0; ahead < length; ahead += 2)
    names.push_back({tokens_.peek(ahead).text, tokens_.peek(ahead).span});
  tokens_.go_back_to(tokens_.place() + length);
  const MoveRule rule = predicate();
  for (const Name& name : names) give(rule, name);
  return true;
}

/// "Two players take turns", "Three players take 1 or 2"
bool SentenceParser::counted_players() {
  const auto word = std::ranges::find_if(phrases::kSmallNumbers, [&](auto each) { return tokens_.at_phrase(each); });
  if (word == phrases::kSmallNumbers.end() && !tokens_.at("#")) return false;
  if (!tokens_.length_of(phrases::kPlayers, 1) && !tokens_.at_phrase("двое|трое")) return false;
  const std::size_t length = tokens_.length_of(phrases::kPlayers, 1) ? 2 : 1;
  const bool has_moves = at_they_take(tokens_, length) || at_verb(tokens_, length);
  if (!has_moves && !tokens_.length_of("take turns", length)) return false;
  if (game_.player_count) fail(start_, tr("The rules give the players twice."), tr("Keep one such line."));
  game_.player_count =
      constant(tokens_.at("#") ? tokens_.peek().value : word - phrases::kSmallNumbers.begin() + 1, start_);
  tokens_.go_back_to(tokens_.place() + length);
  if (!has_moves) return tokens_.accept_phrase("take turns");
  game_.moves.push_back(predicate());
  return true;
}

/// All of a sentence after its subject.
MoveRule SentenceParser::predicate() {
  tokens_.accept_phrase(phrases::kMay);
  MoveRule rule = action();
  clauses(rule);
  rule.span = since_start();
  return rule;
}

void SentenceParser::give(MoveRule rule, const Name& mover) {
  const auto is_mover = [&](const Name& known) { return look_of(known.text) == look_of(mover.text); };
  if (std::ranges::none_of(movers_, is_mover)) movers_.push_back(mover);
  rule.label = mover;
  game_.moves.push_back(std::move(rule));
}

MoveRule SentenceParser::action() {
  if (tokens_.accept("pass")) return {.kind = MoveKind::Pass};
  if (tokens_.accept_phrase("replace a? heap|heaps of")) return replacement();
  if (tokens_.at_phrase("take nothing|# from a heap")) return octal();
  MoveRule first = change();
  MoveRule whole{.kind = MoveKind::Move};
  while (tokens_.at_phrase(",|and take|add|multiply|divide|set")) {
    tokens_.next();
    whole.assignments.push_back(as_assignment(change()));
  }
  if (whole.assignments.empty()) return first;
  whole.assignments.insert(whole.assignments.begin(), as_assignment(first));
  return whole;
}

/// "x and y by a heap of x + y"
MoveRule SentenceParser::replacement() {
  MoveRule rule{.kind = MoveKind::Replace, .picks = read_picks(tokens_)};
  if (!tokens_.accept_phrase("by a? heap|heaps of")) tokens_.unexpected("`by heaps of`");
  do {
    rule.heaps.push_back(expr_.number());
  } while (!tokens_.at_phrase(", where|if|scoring") && tokens_.accept_phrase(",|and"));
  if (rule.picks.size() == 1 && rule.picks[0].text == (game_.piles.empty() ? "n" : game_.piles[0].text)) {
    rule.kind = MoveKind::Split;
    rule.picks.clear();
  }
  return rule;
}

/// "take 1 from a heap and leave the rest as one or two heaps, or take 2 ..."
MoveRule SentenceParser::octal() {
  MoveRule rule{.kind = MoveKind::Octal};
  do {
    const Token& taken = tokens_.peek(1);
    if (!tokens_.accept_phrase("take nothing|# from a heap and leave the rest as") || !is_whole(taken.value) ||
        taken.value < count(rule.octal) || taken.value > limits::kMoveRules)
      fail(taken.span, tr("I do not know this sentence."), tr("Write an octal game like `octal 0.77`."));
    int digit = tokens_.accept_phrase("three heaps") ? kThreeHeaps : 0;
    if (digit == 0 || tokens_.accept_phrase(", or as")) {
      const auto rest = std::ranges::find_if(phrases::kRestOfAHeap,
                                             [&](const auto& each) { return tokens_.accept_phrase(each.first); });
      if (rest == phrases::kRestOfAHeap.end() || (taken.value == 0 && rest->second != kTwoHeaps))
        fail(tokens_.peek().span, tr("I do not know this sentence."), tr("Write an octal game like `octal 0.77`."));
      digit += rest->second;
    }
    rule.octal.resize(taken.value.small());
    rule.octal.push_back(digit);
  } while (tokens_.at_phrase(",? or take") && tokens_.accept_phrase(",? or"));
  return rule;
}

MoveRule SentenceParser::change() {
  if (tokens_.accept_any(phrases::kTakes) || tokens_.accept_any(phrases::kTheyTake)) return amounts(MoveKind::Take);
  if (tokens_.accept_any(phrases::kAdds) || tokens_.accept("add")) return amounts(MoveKind::Add);
  if (!tokens_.at_phrase("multiply|divide|set"))
    tokens_.unexpected(tr("take, add, multiply, divide, set or pass"), tr("Write it like `A may take 1 or 4`."));
  return {.kind = MoveKind::Move, .assignments = {scaling()}};
}

Assignment SentenceParser::scaling() {
  const std::string verb = tokens_.next().key;
  Assignment change{.target = pile()};
  if (!change.target) fail(tokens_.previous().span, tr("`all` works with `take` and `add`."), tr("Name each pile."));
  tokens_.expect(verb == "set" ? "to" : "by");
  change.value = expr_.number();
  if (verb != "set") change.operation = verb == "multiply" ? Op::Multiply : Op::Divide;
  if (verb != "divide" || tokens_.accept_phrase("( only if it divides exactly )")) return change;
  change.rounds_down = tokens_.accept_phrase("( rounding down )") || tokens_.accept_phrase(", rounding down");
  if (!change.rounds_down) tokens_.unexpected(tr("`(rounding down)` or `(only if it divides exactly)`"));
  return change;
}

/// A capital letter among amounts is more likely a player whose verb was left out than a parameter.
Expr SentenceParser::amounts_or_choices() {
  Expr set = expr_.set_in_words([&](std::size_t ahead) {
    return at_sentence(tokens_, ahead) || tokens_.length_of("where|if|scoring|take|add|multiply|divide|set", ahead) ||
           (tokens_.length_of(phrases::kConjunction, ahead) && at_sentence(tokens_, ahead + 1));
  });
  const Expr capital = find_node(set, [&](const Node& node) {
    return node.op == Op::Name && node.name != lower_case(node.name) && !game_.find_field(node.name) &&
           !game_.find_parameter(node.name);
  });
  if (capital) {
    fail(capital->span, tr("I cannot tell whether {name} is a player or a number.", capital->name),
         tr("For a player, write `{name} takes ...`. For a number, start with `param {name}`.", capital->name));
  }
  return set;
}

MoveRule SentenceParser::amounts(MoveKind kind) {
  const Span start = tokens_.previous().span;
  MoveRule rule{.kind = kind, .amounts = amounts_or_choices()};
  things();
  const std::vector<Expr> ends = rule.amounts->args;
  // In "add 1 to m", a name that the game has is where they go.
  if (kind == MoveKind::Add && rule.amounts->op == Op::Range && ends.size() == 2 && ends[1]->op == Op::Name &&
      game_.find_field(ends[1]->name) && tokens_.previous().text == ends[1]->name &&
      rule.amounts->span.begin == ends[0]->span.begin) {
    rule = {.kind = MoveKind::Move, .assignments = {{ends[1], Op::Add, ends[0]}}};
  } else if (tokens_.accept_any(phrases::kFromThePile)) {
    rule.pile = make(Op::Any, {}, tokens_.previous().span);
  } else if (tokens_.accept(kind == MoveKind::Take ? "from" : "to")) {
    rule.pile = pile();
    rule.names_pile = true;
    tokens_.accept_phrase("( the same amount for all )");
  }
  rule.span = start.through(tokens_.previous().span);
  if (!rule.pile) return rule;
  const auto field = game_.find_field(rule.pile->name);
  const bool needs_a_move = rule.pile->op == Op::Other || (field && *field >= count(game_.piles));
  return needs_a_move ? MoveRule{.kind = MoveKind::Move, .assignments = {as_assignment(rule)}} : rule;
}

/// Null for each pile.
Expr SentenceParser::pile() {
  const Span start = tokens_.peek().span;
  if (tokens_.accept_phrase("each|every|all|both pile|piles")) return nullptr;
  if (tokens_.accept_phrase("the pile") && game_.piles.size() <= 1)
    return variable(Op::Name, 0, game_.piles.empty() ? "n" : game_.piles[0].text, start);
  if (start.begin != tokens_.peek().span.begin) fail(start, tr("Say which pile."));
  if (tokens_.accept_phrase("any|either one? pile") || tokens_.accept_phrase("one pile"))
    return make(Op::Any, {}, start);
  if (tokens_.accept_phrase("another pile")) return make(Op::Other, {}, start);
  tokens_.accept("pile");
  const Name named = name();
  return variable(Op::Name, 0, named.text, named.span);
}

/// ", where t is 1 to 3, if n is even"
void SentenceParser::clauses(MoveRule& rule) {
  for (bool more = tokens_.accept_phrase(",? where"); more;
       more = tokens_.length_of("is", 2) && tokens_.accept("and")) {
    if (count(rule.loops) == limits::kLoops)
      fail(tokens_.peek().span, tr("A move may have at most {limit} `for` clauses.", limits::kLoops));
    Name choice = name();
    tokens_.expect("is");
    rule.loops.push_back({std::move(choice), amounts_or_choices()});
  }
  if (tokens_.accept_phrase(",? if")) rule.guard = expr_.condition();
  if (tokens_.accept_phrase(",? scoring a point for each one taken")) {
    rule.points = variable(Op::Name, 0, "taken", tokens_.previous().span);
  } else if (tokens_.accept_phrase(",? scoring")) {
    rule.points = expr_.number();
    tokens_.accept_phrase("point|points");
  }
}

}  // namespace lastmove
