#include "queries/request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/decode.hpp"
#include "game/checks.hpp"
#include "game/moves.hpp"
#include "language/checks/resolve.hpp"
#include "language/expressions/expr_parser.hpp"
#include "language/expressions/plain_condition.hpp"
#include "language/statements/position_form.hpp"
#include "language/tokens/declarations.hpp"
#include "language/tokens/digit_groups.hpp"
#include "queries/effort.hpp"
#include "queries/problems/reading_checks.hpp"
#include "reading/short_rules.hpp"
#include "solvers/splitting/saved_run.hpp"

namespace lastmove {
namespace {

void expect_end(Tokens& tokens, std::string hint = {}) {
  while (tokens.accept("\n")) {
  }
  if (tokens.peek().kind != Token::Kind::End) tokens.unexpected(tr("nothing more"), std::move(hint));
}

/// Puts in the values that --set has given so far, so that `--over n=0..4k` works.
Expr with_known_values(const Request& request, const Expr& e) {
  return rewrite(e, [&](const Expr& node) {
    if (node->op != Op::Name) return node;
    const auto found = request.bindings.find(node->name);
    if (found != request.bindings.end()) return found->second;
    fail(node->span, tr("`{name}` has no value here.", node->name),
         sentences({tr("Use plain numbers."),
                    tr_shell("A condition that ties names together goes in `require` or --where.")}));
  });
}

Number whole_number(const Request& request, ExprParser& parser) {
  const Expr e = parser.number();
  Number value = constant_value(with_known_values(request, e));
  if (!is_whole(value)) fail(e->span, tr("`{text}` is not a whole number.", e->span.text()));
  return value;
}

Name read_name(const Request& request, Tokens& tokens, const std::string& hint) {
  const Token& token = tokens.peek();
  if (token.kind != Token::Kind::Word) tokens.unexpected(tr("a name"), hint);
  Name name{token.text, tokens.next().span};
  if (!request.game->find_field(name.text) && !request.game->find_parameter(name.text))
    fail_unknown_name(*request.game, name);
  if (request.has_values(name.text)) {
    fail(name.span, tr("`{name}` is given more than once.", name.text), tr("Keep one."));
  }
  if (!tokens.accept("in")) tokens.expect("=", hint);
  return name;
}

void refuse_negative(const Span& span, const Number& size) {
  if (size < 0) fail(span, tr("A pile cannot hold fewer than zero."), tr("Use whole numbers from 0."));
}

void read_setting(Request& request, Tokens& tokens, ExprParser& parser) {
  const Name name = read_name(request, tokens, tr("Write it like k=5."));
  if (length_of_groups(tokens) > 0) refuse_unless_one_number(tokens);
  const Number value = whole_number(request, parser);
  if (request.game->find_parameter(name.text)) {
    request.bindings[name.text] = constant(value);
  } else {
    refuse_negative(name.span.through(tokens.previous().span), value);
    request.fixed.push_back({name, {{value, value}}});
  }
}

/// `7`, or `20 of 1`
void read_sizes(const Request& request, Tokens& tokens, ExprParser& parser, std::vector<Number>& sizes) {
  const Span start = tokens.peek().span;
  Number copies = 1;
  Number size = whole_number(request, parser);
  if (accept_copies(tokens)) copies = std::exchange(size, whole_number(request, parser));
  refuse_negative(start.through(tokens.previous().span), size);
  add_copies(sizes, copies, size, start.through(tokens.previous().span));
}

Fields to_fields(const Instance& instance, const PositionText& position) {
  Fields fields(instance.fields);
  std::vector<bool> given(instance.fields);
  for (const Axis& axis : position.named) {
    const int field = instance.game->find_field(axis.name.text).value_or(0);
    fields[field] = axis.values[0].first;
    given[field] = true;
  }
  const auto missing = std::count(given.begin(), given.begin() + instance.piles, false);
  if (missing != std::ssize(position.sizes)) {
    fail(position.span, tr("The position must give one size for each pile."),
         tr("The piles are: {piles}.",
            fmt::join(instance.names.begin(), instance.names.begin() + instance.piles, ", ")));
  }
  auto size = position.sizes.begin();
  for (int field = 0; field < instance.fields; ++field) {
    if (!given[field]) fields[field] = field < instance.piles ? *size++ : memory_start(instance, fields, field);
  }
  return fields;
}

Fields to_heaps(const Instance& instance, const PositionText& position) {
  if (instance.fields > 1)
    fail(position.span, tr("Several heaps cannot share a memory."),
         tr("Give one number, or declare the piles in the rules, as in `piles a, b; take 1..3 from any`."));
  if (instance.has_ends() && !instance.kind.linked)
    fail(position.span, tr("With several heaps, `{pile}` has no one value in an end condition.", instance.names[0]),
         tr("Write `stones` for all of them together, or `heaps`, `largest` or `smallest`."));
  Fields heaps = position.sizes;
  if (instance.kind.many_heaps) std::erase(heaps, 0);
  std::ranges::sort(heaps);
  return heaps;
}

/// An empty heap is missed only where a move might have added to it.
void refuse_empty_heaps(const Game& game, const PositionText& position) {
  const auto may_add = [](const MoveRule& rule) {
    return rule.kind == MoveRule::Kind::Add || rule.kind == MoveRule::Kind::Move;
  };
  if (!game.has_many_heaps() || position.sizes.size() < 2 || std::ranges::count(position.sizes, 0) == 0 ||
      std::ranges::none_of(game.moves, may_add))
    return;
  fail(position.span, tr("Among any number of heaps an empty one vanishes, and no move can add to it."),
       tr("Leave out the 0. To keep empty piles, name them, as in `piles a, b`."));
}

/// With one pile, `12,345` could be a size or two heaps. `100,200,300` is heaps, and so is `100,200` where heaps split.
void refuse_heaps_like_thousands(const Game& game, const Tokens& tokens) {
  constexpr std::size_t kTwoGroups = 3;
  const std::size_t length = length_of_groups(tokens);
  const bool are_of_a_size = tokens.peek().text.size() == tokens.peek(2).text.size();
  const bool has_heaps = game.has_many_heaps() || std::ranges::any_of(game.moves, &MoveRule::splits);
  if (game.piles.size() > 1 || length == 0 || (are_of_a_size && (length > kTwoGroups || has_heaps))) return;
  refuse_unless_one_number(tokens);
}

/// Of a problem in parts, that of the first.
std::shared_ptr<const Game> game_in(std::string_view text, const std::string& encoding, Budget& budget) {
  const std::shared_ptr<const Source> source = problem_source(text, encoding);
  if (!source) return reading::read_rules(text, encoding, named_rulesets());
  const reading::Problem problem = reading::read_problem(source);
  return game_of(problem, problem.parts[0], budget);
}

/// So that a wrong game or file is refused before any work is done.
void open_saved_run(const Request& request, Budget& budget) {
  const Instance instance = checked_instance(request, budget);
  const auto code = instance.kind.splits ? as_octal(instance) : std::nullopt;
  if (!code)
    throw Error(tr("Only a sweep can be saved, or one octal game that splits heaps and has Grundy values."),
                tr_shell("Leave out --save."));
  const SavedRun opened(*code, budget);
}

}  // namespace

bool Request::has_values(const std::string& name) const {
  const auto names_it = [&](const Axis& axis) { return axis.name.text == name; };
  return bindings.contains(name) || std::ranges::any_of(fixed, names_it) || std::ranges::any_of(over, names_it);
}

void read_range(Request& request, const std::string& option, std::string_view text, Budget& budget, Ranges ranges) {
  Tokens tokens = tokens_for(*request.game, option, text);
  ExprParser parser(tokens);
  const bool unnamed =
      tokens.peek().kind == Token::Kind::Number && request.game->piles.size() == 1 && request.over.empty();
  Axis axis{unnamed ? request.game->piles[0] : read_name(request, tokens, tr("Write it like n=0..30."))};
  Expr set = with_known_values(request, parser.set());
  axis.is_open = ranges == Ranges::MayBeOpen && set->op == Op::Range && set->args.size() == 1;
  if (axis.is_open) set = make(Op::Union, {make(Op::Ceil, set->args)}, set->span);
  expect_end(tokens,
             sentences({tr("Write it like n=0..30."),
                        tr("Give each name its own {option}, as in {option} a=1..9 {option} b=1..9.", option)}));
  if (!is_closed(set) || is_endless(set))
    fail(set->span, tr("This range needs a last value."), tr("Write it like n=0..30."));
  if (!budget.attempt(effort::kListingARange, [&] { axis.values = members(set, {}, {}, budget); })) {
    fail(set->span, tr("This list is too long, or its numbers have more than 100,000 digits."),
         tr_shell("Give a plain range, and choose within it with --where."));
  }
  if (axis.values.empty()) fail(set->span, tr("This range is empty."), tr("Put the smaller number first."));
  for (const Run& run : axis.values) {
    if (!is_whole(run.first)) fail(set->span, tr("These are not all whole numbers."));
  }
  if (request.game->find_field(axis.name.text)) refuse_negative(set->span, axis.values[0].first);
  request.over.push_back(std::move(axis));
}

Request read_request(std::string_view rules, const Options& options, Budget& budget, Ranges ranges) {
  if (options.time && !(*options.time > 0)) throw Error(tr("--time must be a number of seconds above zero."));
  if (options.memory && *options.memory <= 0) throw Error(tr("--memory must be above zero."));
  check_encoding(options.encoding);
  Request request{.game = game_in(rules, options.encoding, budget)};
  for (const std::string& text : options.set) {
    Tokens tokens = tokens_for(*request.game, "--set", text);
    ExprParser parser(tokens);
    do {
      read_setting(request, tokens, parser);
    } while (tokens.accept(",") && tokens.peek().kind == Token::Kind::Word);
    expect_end(tokens, tr_shell("--set gives one value. For a range, use --over."));
  }
  for (const std::string& text : options.over) read_range(request, "--over", text, budget, ranges);
  if (!options.mover.empty()) {
    Tokens tokens = tokens_for(*request.game, "--mover", options.mover);
    request.mover = Name{tokens.peek().text, tokens.next().span};
    expect_end(tokens);
  }
  if (!options.save.empty()) open_saved_run(request, budget);
  return request;
}

void refuse_ranges(const Request& request) {
  if (request.over.empty()) return;
  fail(request.over[0].name.span, tr("This command takes no range."),
       tr("Use `table` or `find` for a range, and --set for one value."));
}

void refuse_fixed_piles(const Request& request) {
  if (!request.fixed.empty())
    fail(request.fixed[0].name.span, tr("--set gives values to parameters."), tr_shell("For one position, use --at."));
}

Instance checked_instance(const Request& request, Budget& budget) {
  if (const auto fault = parameter_fault(*request.game, request.bindings)) throw Error(*fault);
  Instance instance = set_up(request.game, request.bindings, budget);
  check_rules(instance, budget);
  return instance;
}

PositionText read_position(Request& request, std::string_view text) {
  const Game& game = *request.game;
  if (text.empty() && game.field_of_cells && !request.fixed.empty()) return {.named = request.fixed};
  Tokens tokens = text.empty() && game.asked_start ? Tokens(*game.asked_start) : Tokens(make_source("--at", text));
  declare_names_of(game, tokens);
  refuse_heaps_like_thousands(game, tokens);
  ExprParser parser(tokens);
  PositionText position{.span = tokens.peek().span};
  const std::size_t bound = request.bindings.size();
  const PositionForm form = read_position_parts(tokens, game, [&] {
    if (tokens.peek(1).key == "=") return read_setting(request, tokens, parser);
    read_sizes(request, tokens, parser, position.sizes);
  });
  const bool is_nothing = form == PositionForm::Nothing;
  if (is_nothing || (position.sizes.empty() && request.fixed.empty() && request.bindings.size() == bound))
    position.sizes.emplace_back();
  expect_end(tokens, sentences({tr("Write a position like 20, or 5,3, or n=20,cap=4."),
                                tr_shell("For a range of sizes, use `table`.")}));
  position.span = position.span.through(tokens.previous().span);
  position.named = request.fixed;
  if (!game.start.empty() && position.sizes.size() == 1 && position.sizes[0] > 1 &&
      position.span.text().find("of") == std::string::npos) {
    fail(position.span, tr("This could be one heap, or the start of that size."),
         tr("Write `{pile}={size}` for the start, or `1 of {size}` for one heap.", game.piles[0].text,
            position.sizes[0].to_string()));
  }
  refuse_empty_heaps(game, position);
  return position;
}

State to_state(const Instance& instance, const PositionText& position) {
  const bool are_heaps = instance.has_written_moves() && instance.one_pile() && position.named.empty() &&
                         position.sizes.size() > (instance.kind.many_heaps ? 0 : 1);
  const Fields fields = are_heaps ? to_heaps(instance, position) : to_fields(instance, position);
  if (!are_heaps && !instance.start.empty() && !exists(instance, fields))
    fail(position.span, tr("The rules have no start of this size."));
  if (!(are_heaps ? are_allowed(instance, fields) : exists(instance, fields))) {
    fail(position.span,
         tr("This position does not exist: the rules require {condition}.", to_string(instance.require)));
  }
  try {
    return are_heaps ? State::of_heaps(instance, fields) : as_state(instance, fields);
  } catch (const OutOfBudget&) {
    fail(position.span, tr("There are too many heaps: the limit is 10,000."));
  }
}

Expr read_condition(const Game& game, std::string_view option, std::string_view text) {
  Tokens tokens = tokens_for(game, option, text);
  make_plain(tokens, game);
  Expr condition = ExprParser(tokens).condition();
  expect_end(tokens, tokens.at(",") ? tr("Join conditions with `and`.") : "");
  return condition;
}

Number read_number(std::string_view option, std::string_view text) {
  Tokens tokens(make_source(option, text));
  const Expr number = ExprParser(tokens).number();
  expect_end(tokens);
  return constant_value(number);
}

}  // namespace lastmove
