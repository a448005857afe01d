// Statements. Written by hand, because the messages are part of the product.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "expr/evaluate.hpp"
#include "language/expr_parser.hpp"
#include "language/game.hpp"
#include "language/heap_statements.hpp"
#include "language/resolve.hpp"
#include "language/sentence_parser.hpp"
#include "language/signed_moves.hpp"

namespace lastmove {
namespace {

using Kind = MoveRule::Kind;

constexpr auto kStatements =
    std::to_array<std::string_view>({"take", "add", "move", "split", "octal", "pass", "win", "lose", "pile", "piles",
                                     "players", "memory", "require", "misere", "ties", "param"});
/// These are no keywords, so a parameter of the same name comes first.
constexpr auto kFreeStatements = std::to_array<std::string_view>({"replace", "choose", "start", "team", "score"});
constexpr auto kTies = std::to_array<std::string_view>({"largest", "smallest", "next", "previous", "hostile"});

bool is_letter_name(const Token& token) {
  return token.kind == Token::Kind::Word && to_code_points(token.text).size() == 1;
}

class Parser {
 public:
  explicit Parser(const std::shared_ptr<const Source>& rules)
      : tokens_(rules), expr_(tokens_), sentences_(tokens_, expr_, game_) {}

  Game parse() {
    while (tokens_.peek().kind != Token::Kind::End) {
      if (tokens_.accept(";") || tokens_.accept("\n")) continue;
      start_ = tokens_.peek().span;
      if (!sentences_.read()) statement_to_its_end();
      if (count(game_.moves) + count(game_.ends) > limits::kMoveRules) {
        fail(since_start(), tr("There are too many rules: the limit is {limit}.", limits::kMoveRules),
             tr("Join similar moves with `for`."));
      }
    }
    if (game_.moves.empty()) throw Error(tr("The rules have no moves."), tr("Try something like `take 1, 2, 3`."));
    if (opening_size_ && game_.moves.size() > 1) warn_of_opening_size(*opening_size_);
    sentences_.finish();
    return std::move(game_);
  }

 private:
  [[nodiscard]] Span since_start() const { return start_.through(tokens_.previous().span); }

  /// "20 stones; take 1, 2" has always had three moves, so it is not refused.
  void warn_of_opening_size(const Token& size) {
    add_warning(game_.warnings, [&] {
      return error_at(
          size.span, tr("This is read as a move that takes {size}, and not as the size of the pile.", size.text),
          sentences({tr("If it is the size, leave it out."), tr_shell("Give the size with --at {size}.", size.text)}));
    });
  }

  void statement_to_its_end() {
    statement();
    const bool has_stop = tokens_.accept(".");
    if (!tokens_.at_statement_end() && !(has_stop && at_sentence(tokens_, 0))) unexpected_ending();
  }

  void statement() {
    label_.reset();
    if (tokens_.peek().kind == Token::Kind::Word && tokens_.peek(1).key == ":") {
      if (is_keyword(tokens_.peek().key))
        fail(tokens_.peek(1).span, tr("A colon follows only a player's name."), tr("Leave it out."));
      label_ = name(tr("a player's name"));
      tokens_.next();
    }
    if (tokens_.at("lastmove") && tokens_.peek(1).kind == Token::Kind::Number) return version();
    if (tokens_.accept("take")) return amounts(Kind::Take);
    if (tokens_.accept("add")) return amounts(Kind::Add);
    if (tokens_.accept("move")) return move();
    if (tokens_.accept("split")) return split();
    if (tokens_.accept("octal")) return finish(read_octal_code(tokens_));
    if (tokens_.accept("pass")) return finish({.kind = Kind::Pass});
    if (tokens_.at("win") || tokens_.at("lose")) return end();
    if (std::ranges::find(kStatements, tokens_.peek().key) != kStatements.end()) return declaration();
    if (tokens_.at("things") && tokens_.peek(1).kind == Token::Kind::Word && !game_.find_parameter(tokens_.peek().text))
      return things();
    if (std::ranges::count(kFreeStatements, tokens_.peek().key) > 0 && !game_.find_parameter(tokens_.peek().text))
      return tokens_.accept("replace") ? finish(read_replacement(tokens_, expr_)) : declaration();
    if (at_signed_moves(tokens_, expr_, game_.moves.empty() || label_)) return signed_moves();
    bare_set();
  }

  void version() {
    tokens_.next();
    if (tokens_.next().value == 1) return;
    fail(since_start(), tr("This lastmove reads only version 1 of the rule language."),
         tr("Install a later one to open these rules."));
  }

  void declaration() {
    const std::string key = tokens_.next().key;
    if (label_)
      fail(label_->span, tr("`{word}` is for the whole game, not for one player.", key),
           key == "score" ? points_of_a_move_hint() : "");
    if (key == "pile" || key == "piles") return piles();
    if (key == "players") return players();
    if (key == "memory") return memory();
    if (key == "param") return parameters();
    if (key == "ties") return ties();
    if (key == "choose") return choose();
    if (key == "start") return start();
    if (key == "team") return team();
    if (key == "score") return score();
    if (key == "require") return game_.requirements.push_back(expr_.condition());
    game_.misere = since_start();
  }

  void choose() {
    once(game_.choosing.has_value(), tr("The rules say twice how many piles to choose."));
    game_.choosing = read_choosing(tokens_, expr_);
  }

  void start() {
    once(!game_.start.empty(), tr("The rules give the start twice."));
    if (tokens_.at_statement_end() || tokens_.at_phrase("=|with|at|from"))
      tokens_.unexpected(tr("a number"), sentences({tr("Write it like `start n of 1`, or `start n, n + 1`."),
                                                    tr_shell("Sizes go in --at or --over.")}));
    game_.start = read_start(tokens_, expr_);
  }

  void team() {
    if (game_.teams.size() == 2) fail(since_start(), tr("There can be only two sides."), tr("Keep one or two teams."));
    game_.teams.push_back(names(tr("a player's name"), tr("Write it like `team A, C`.")));
  }

  static std::string points_of_a_move_hint() {
    return tr("Give the points after the move that gains them, as in `take 1 if n = 1 score 2`.");
  }

  void score() {
    once(game_.points != nullptr, tr("The rules give the score twice."));
    game_.points = points();
    if (tokens_.at_phrase("if|for")) tokens_.unexpected(tr("nothing more"), points_of_a_move_hint());
  }

  Expr points() {
    if (tokens_.at_statement_end() || tokens_.at("="))
      tokens_.unexpected(tr("a number"), tr("Write `score taken` for a point for each one taken."));
    Expr points = expr_.number();
    tokens_.accept_phrase("point|points");
    return points;
  }

  void things() {
    tokens_.next();
    once(game_.things.has_value(), tr("The rules name two kinds of thing."));
    if (tokens_.peek(1).key != "," && sentences_.things()) return;
    const std::string hint = tr("Give the word for one and for many, as in `things apple, apples`.");
    OwnThing own{name(tr("a word"), hint).text};
    tokens_.expect(",", hint);
    own.many = name(tr("a word"), hint).text;
    game_.things = std::move(own);
  }

  void bare_set() {
    const Token& token = tokens_.peek();
    const bool set_name = std::ranges::any_of(kFunctions, [&](const Function& function) {
      return function.word == token.key && (type_of(function.op) == Type::Set || function.op == Op::Seat);
    });
    const bool declared =
        std::ranges::any_of(game_.parameters, [&](const auto& p) { return p.name.text == token.text; });
    if (token.kind == Token::Kind::Word && tokens_.peek(1).key.ends_with("=")) {
      fail(token.span, tr("A statement starts with a word that says what it is."),
           sentences({tr("To change {text} in a move, write `move {text} ...`.", token.text),
                      tr_shell("To give a parameter its value, use --set {text}=...", token.text)}));
    }
    if (token.kind == Token::Kind::Number || token.key == "{" || token.key == "(" || token.key == "-" || set_name ||
        declared || is_letter_name(token)) {
      if (game_.moves.empty() && !label_ && at_size_of_a_pile(tokens_, 0)) opening_size_ = token;
      if (game_.moves.empty() || label_) return amounts(Kind::Take);
      fail(token.span, tr("Only the first move may leave out its keyword."), tr("Write `take` before these numbers."));
    }
    std::string meant = nearest_word(token.text, {kStatements.begin(), kStatements.end()});
    if (meant.empty()) meant = nearest_word(token.text, {kFreeStatements.begin(), kFreeStatements.end()});
    if (token.key == "join" || token.key == "merge") meant = "replace x, y with x + y";
    if (token.key == "remove" || token.key == "subtract") meant = "take";
    if (token.key == "heap" || token.key == "heaps") meant = "piles";
    if (token.key == "hex" || token.key == "hexadecimal") meant = "octal";
    if (token.key == "parameter") meant = "param";
    if (tokens_.at_phrase("whoever|last|кто|тот|chi")) {
      fail(token.span, tr("I do not know this sentence."),
           tr("Write `Whoever cannot move loses`, `Whoever moves last loses`, or one like `Whoever makes n >= 100 "
              "wins`."));
    }
    if (meant.empty() && tokens_.peek(1).kind == Token::Kind::Word && !is_keyword(tokens_.peek(1).key)) {
      fail(token.span.through(tokens_.peek(1).span), tr("I do not know this sentence."),
           tr("Write it like `A takes 1 or 4, B takes 2 or 3`."));
    }
    fail(token.span, tr("No statement starts with `{text}`.", token.text.substr(0, 200)),
         meant.empty() ? tr("A statement starts with take, add, move, split, replace, octal, pass, choose, piles, "
                            "start, players, team, memory, require, win if, lose if, misere, score, ties or param.")
                       : tr("Did you mean `{word}`?", meant));
  }

  [[noreturn]] void unexpected_ending() const {
    const std::string& key = tokens_.peek().key;
    std::string hint;
    if (std::ranges::find(kStatements, key) != kStatements.end()) hint = tr("Put a `;` or a new line before it.");
    if (std::ranges::count(kFreeStatements, key) > 0) hint = tr("Put a `;` or a new line before it.");
    if (key == "and") hint = tr("List amounts with commas, and put each kind of move on a line of its own.");
    if (key == "to") hint = tr("Write a range with two dots, as in `1..3`.");
    if (key == "..") hint = tr("For a choice, name it, as in `move n *= t for t in 2..9`.");
    if (key == "for") hint = tr("Every `for` comes before the `if`.");
    if (key == "if") hint = tr("A move has one `if`: join conditions with `and`.");
    if (key == "vs") hint = tr("`vs` works with `take` and `add`. Give other moves to a player with `A:` and `B:`.");
    if (key == ",") hint = tr("Join conditions with `and`, and separate statements with `;`.");
    if (key == "x2" || key == ":") hint = tr("Write `*2` to double, and `//2` to halve and round down.");
    if (is_letter_name(tokens_.previous()) && tokens_.previous().span.begin == start_.begin)
      hint = tr("Write it like `A takes 1 or 4, B takes 2 or 3`.");
    if (key == ")" || key == "}") hint = tr("This bracket closes nothing.");
    tokens_.unexpected(tr("the end of the statement"), hint);
  }

  Name name(std::string_view what, std::string hint = {}) { return expect_name(tokens_, what, std::move(hint)); }

  std::vector<Name> names(std::string_view what, const std::string& hint) {
    std::vector<Name> result;
    do {
      result.push_back(name(what, hint));
      if (!tokens_.accept(",")) tokens_.accept("and");
    } while (tokens_.peek().kind == Token::Kind::Word);
    return result;
  }

  void once(bool already, const std::string& complaint) const {
    if (already) fail(since_start(), complaint, tr("Keep one such line."));
  }

  void piles() {
    once(!game_.piles.empty(), tr("The rules give the piles twice."));
    game_.piles =
        names(tr("a pile's name"),
              sentences({tr("Name each pile, as in `piles a, b`."), tr_shell("Sizes go in --at or --over.")}));
    if (tokens_.at("="))
      tokens_.unexpected(tr("the end of the statement"), Reader::current().is_on_page
                                                             ? tr("A pile's size is not part of the rules.")
                                                             : tr("A pile's size goes in --at, as in --at 20."));
  }

  void join_listed_names() {
    if (!tokens_.length_of(",|and", tokens_.compound().second)) return;
    for (std::size_t ahead = 0; ahead < 2 * limits::kPlayers; ahead += 2) {
      tokens_.join_name(tokens_.compound(ahead).first);
      if (!tokens_.length_of(",|and", ahead + 1)) return;
    }
  }

  void players() {
    once(game_.player_count != nullptr, tr("The rules give the players twice."));
    join_listed_names();
    const Token& second = tokens_.peek(1);
    const bool named =
        tokens_.peek().kind == Token::Kind::Word &&
        (second.key == "," || second.key == "and" || (second.kind == Token::Kind::Word && !is_keyword(second.key)));
    if (!named) {
      game_.player_count = expr_.number();
      return;
    }
    game_.player_names = names(tr("a player's name"), tr("Write something like `players Ann, Bob`."));
    game_.player_count = constant(count(game_.player_names), since_start());
  }

  void memory() {
    do {
      Name named = name(tr("a memory's name"));
      tokens_.expect("=", tr("Give its value at the start, as in `memory {name} = 0`.", named.text));
      game_.memories.push_back({std::move(named), expr_.number()});
    } while (tokens_.accept(",") && !tokens_.at_statement_end());
  }

  void parameters() {
    do {
      Parameter parameter{.name = name(tr("a parameter's name")), .declared = true};
      const bool strict = tokens_.accept(">");
      if (strict || tokens_.accept(">=")) {
        const Number bound = constant_value(expr_.number());
        parameter.least = strict ? floor(bound) + 1 : ceil(bound);
      } else if (tokens_.at("=") || tokens_.at("<") || tokens_.at("<=") || tokens_.at("in")) {
        tokens_.unexpected("`>=`", tr_shell("Give a value with --set, and any other condition with `require`."));
      }
      game_.parameters.push_back(std::move(parameter));
    } while (tokens_.accept(",") && !tokens_.at_statement_end());
  }

  void ties() {
    once(game_.ties_span.has_value(), tr("The rules give the tie rule twice."));
    const auto found = std::ranges::find(kTies, tokens_.peek().key);
    if (found == kTies.end())
      tokens_.unexpected(tr("a tie rule"), tr("Choose largest, smallest, next, previous or hostile."));
    tokens_.next();
    game_.ties = static_cast<Ties>(found - kTies.begin());
    game_.ties_span = since_start();
  }

  void end() {
    const std::string key = tokens_.next().key;
    tokens_.expect("if", tr("Write something like `{word} if n >= 100`.", key));
    const Expr condition = expr_.condition();
    game_.ends.push_back({.wins = key == "win", .label = label_, .condition = condition, .span = since_start()});
  }

  MoveRule amounts_part(Kind kind) {
    MoveRule rule{.kind = kind, .amounts = expr_.set()};
    sentences_.things();
    if (tokens_.at("to") && tokens_.peek(1).kind == Token::Kind::Number) unexpected_ending();
    const std::string_view word = kind == Kind::Take ? "from" : "to";
    if (tokens_.at(kind == Kind::Take ? "to" : "from")) tokens_.unexpected(fmt::format("`{}`", word));
    rule.names_pile = tokens_.accept(word);
    if (!rule.names_pile || tokens_.accept("all")) return rule;
    const Token& token = tokens_.peek();
    if (token.key == "other") tokens_.unexpected(tr("a pile's name, `any` or `all`"));
    rule.pile = tokens_.accept("any")
                    ? make(Op::Any, {}, token.span)
                    : variable(Op::Name, 0, name(tr("a pile's name, `any` or `all`")).text, token.span);
    if (tokens_.at("or") || tokens_.at("and") || (tokens_.at(",") && tokens_.peek(1).kind == Token::Kind::Word)) {
      tokens_.unexpected(
          tr("the end of the move"),
          tr("Write `any` for one pile of the mover's choice, `all` for each, or a line for each pile."));
    }
    return rule;
  }

  /// For a line with `vs`.
  void count_seats(int seats) {
    if (label_ || tokens_.at_phrase("if|for|score")) {
      fail(label_ ? label_->span : tokens_.peek().span, tr("With `vs` it is unclear which player this is for."),
           tr("Give each player a line with NAME:, as in `A: take 1; B: take 2 if even(n)`."));
    }
    if (game_.vs_parts != 0 && game_.vs_parts != seats) {
      fail(since_start(),
           tr("This line has moves for {number} players, and an earlier one for {sets}.", seats, game_.vs_parts),
           tr("Give each player a line with NAME:, as in `A: take 1`."));
    }
    game_.vs_parts = seats;
  }

  void signed_moves() {
    std::vector<std::vector<MoveRule>> seats;
    do {
      seats.push_back(read_signed_moves(tokens_, expr_, game_.warnings));
    } while (tokens_.accept("vs"));
    if (seats.size() > 1) count_seats(count(seats));
    if (tokens_.at_phrase("if|for|score") && seats[0].size() > 1) {
      fail(tokens_.peek().span, tr("It is unclear which of these moves the condition is for."),
           tr("Put a `;` before the move that has it, as in `-1; //2 if n > 9`."));
    }
    for (int seat = 0; seat < count(seats); ++seat) {
      for (MoveRule& rule : seats[seat]) {
        if (seats.size() > 1) rule.seat = seat;
        finish(std::move(rule));
      }
    }
  }

  void amounts(Kind kind) {
    std::vector<MoveRule> parts{amounts_part(kind)};
    while (tokens_.accept("vs")) {
      if (tokens_.accept("take")) kind = Kind::Take;
      if (tokens_.accept("add")) kind = Kind::Add;
      parts.push_back(amounts_part(kind));
    }
    if (parts.size() == 1) return finish(std::move(parts[0]));
    count_seats(count(parts));
    // In `take 1 vs 2 from any`, the pile at the end is for everyone.
    const bool shared_pile = std::ranges::count(parts, true, &MoveRule::names_pile) == 1 && parts.back().names_pile;
    for (int seat = 0; seat < count(parts); ++seat) {
      MoveRule part = parts[seat];
      part.seat = seat;
      if (shared_pile) {
        part.pile = parts.back().pile;
        part.names_pile = true;
      }
      finish(std::move(part));
    }
  }

  void move() {
    constexpr auto kChanges = std::to_array<std::pair<std::string_view, Op>>(
        {{"+=", Op::Add}, {"-=", Op::Subtract}, {"*=", Op::Multiply}, {"/=", Op::Divide}, {"//=", Op::Divide}});
    const std::string hint = tr("Write a change like `move n -= 2` or `move n = floor(n/2)`.");
    MoveRule rule{.kind = Kind::Move};
    do {
      const Token& token = tokens_.peek();
      if (token.key == "all")
        fail(token.span, tr("`all` works with `take` and `add`."), tr("In a `move`, name each pile."));
      Assignment change;
      if (tokens_.accept("any") || tokens_.accept("other")) {
        change.target = make(token.key == "any" ? Op::Any : Op::Other, {}, token.span);
      } else {
        change.target = variable(Op::Name, 0, name(tr("a pile's name"), hint).text, token.span);
      }
      for (const auto& [key, op] : kChanges) {
        if (tokens_.at(key)) change.operation = op;
      }
      if (!change.operation && !tokens_.at("=")) tokens_.unexpected(tr("one of = += -= *= /= //="), hint);
      change.rounds_down = tokens_.next().key == "//=";
      change.value = expr_.number();
      rule.assignments.push_back(std::move(change));
      if ((tokens_.at(",") || tokens_.at("or")) && tokens_.peek(1).kind == Token::Kind::Number) {
        fail(tokens_.peek(1).span, tr("A change has one value."),
             tr("For a choice, write `move n *= t for t in 2, 3`."));
      }
    } while (more_in_list());
    finish(std::move(rule));
  }

  bool more_in_list() {
    return tokens_.accept(",") && !tokens_.at_statement_end() && !tokens_.at("for") && !tokens_.at("if") &&
           !at_points();
  }

  /// As against a pile called `score`, which a sign would follow.
  [[nodiscard]] bool at_points() const {
    const Token::Kind next = tokens_.peek(1).kind;
    return tokens_.at("score") &&
           (next == Token::Kind::Number || (next == Token::Kind::Word && !is_keyword(tokens_.peek(1).key)));
  }

  void split() {
    MoveRule rule{.kind = Kind::Split};
    do {
      rule.heaps.push_back(expr_.number());
    } while (more_in_list());
    finish(std::move(rule));
  }

  /// Reads the `for`, `if` and `score` clauses that any move may end in.
  void finish(MoveRule rule) {
    const auto accept_points = [&] {
      if (!rule.points && tokens_.accept_phrase(",? score")) rule.points = points();
    };
    accept_points();
    while (tokens_.accept("for")) {
      if (count(rule.loops) == limits::kLoops) {
        fail(tokens_.previous().span, tr("A move may have at most {limit} `for` clauses.", limits::kLoops));
      }
      Name named = name(tr("a name after `for`"));
      tokens_.expect("in", tr("Write it like `for t in 1..3`, with one `for` for each name."));
      rule.loops.push_back({std::move(named), expr_.set()});
    }
    accept_points();
    if (tokens_.accept("if")) rule.guard = expr_.condition();
    accept_points();
    rule.label = label_;
    rule.span = since_start();
    game_.moves.push_back(std::move(rule));
  }

  Tokens tokens_;
  ExprParser expr_;
  Game game_;
  SentenceParser sentences_;
  Span start_;                 // of the statement being read
  std::optional<Name> label_;  // likewise
  std::optional<Token> opening_size_;
};

}  // namespace

std::shared_ptr<const Game> parse_game(std::string_view rules, const std::string& encoding) {
  Game game = Parser(make_source(kRulesSource, rules, encoding)).parse();
  resolve_names(game);
  return std::make_shared<const Game>(std::move(game));
}

}  // namespace lastmove
