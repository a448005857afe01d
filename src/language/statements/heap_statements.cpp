#include "language/statements/heap_statements.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "language/statements/position_form.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

/// The lexer parts `0.3F` into a number and a word. This gives the code whole, in lower case.
std::string joined_code(Tokens& tokens) {
  std::string code = lower_case(tokens.next().text);
  const auto goes_on = [&](const Token& token) {
    if (token.spaced || token.text.empty()) return false;
    const bool has_point = code.find('.') != std::string::npos;
    return token.kind == Token::Kind::Word ||
           token.text.find_first_not_of(kHexDigits, !has_point && token.text[0] == '.' ? 1 : 0) == std::string::npos;
  };
  while (goes_on(tokens.peek())) code += lower_case(tokens.next().text);
  return code;
}

}  // namespace

MoveRule read_octal_code(Tokens& tokens) {
  const std::string hint =
      tr("A code starts with `0.`, `.`, `4.`, `8.` or `C.`, and has up to 1000 digits from 0 to F, not all zero, as in "
         "`octal 0.77`.");
  if (tokens.at_statement_end()) tokens.unexpected(tr("an octal code"), hint);
  const Span start = tokens.peek().span;
  const std::string code = joined_code(tokens);
  const std::size_t point = std::min(code.find('.'), code.size());
  const std::string digits = (point == 0 ? "0" : code.substr(0, point)) + code.substr(std::min(point + 1, code.size()));
  // A move that takes nothing must leave more heaps than one.
  if (point > 1 || std::string_view("048c").find(digits[0]) == std::string_view::npos ||
      digits.find_first_not_of(kHexDigits) != std::string::npos || digits.find_first_not_of('0') == std::string::npos ||
      count(digits) > limits::kMoveRules + 1) {
    const Span span = tokens.since(start);
    fail(span, tr("I expected {wanted} here, not `{text}`.", tr("an octal code"), span.text().substr(0, 200)), hint);
  }
  MoveRule rule{.kind = MoveRule::Kind::Octal};
  for (const char digit : digits) rule.octal.push_back(static_cast<int>(kHexDigits.find(digit)));
  return rule;
}

std::vector<Name> read_picks(Tokens& tokens) {
  std::vector<Name> picks;
  do {
    if (count(picks) == kMostPicks)
      fail(tokens.peek().span, tr("A move may replace at most three heaps."),
           tr("For the same move in many heaps, use `choose`."));
    picks.push_back(expect_name(tokens, tr("a name for a heap"),
                                tr("Name the heaps, and put their sizes in a condition, as in `replace x, y with x + y "
                                   "if x = 1`.")));
  } while (tokens.accept_phrase(",|and"));
  return picks;
}

MoveRule read_replacement(Tokens& tokens, ExprParser& expr) {
  MoveRule rule{.kind = MoveRule::Kind::Replace, .picks = read_picks(tokens)};
  if (!tokens.accept_phrase("with|by")) tokens.unexpected("`with`", tr("Write it like `replace x, y with x + y`."));
  do {
    rule.heaps.push_back(tokens.at("nothing") ? constant(0, tokens.next().span) : expr.number());
  } while (tokens.accept_phrase(",|and") && !tokens.at_statement_end() && !tokens.at_phrase("for|if|score"));
  return rule;
}

Choosing read_choosing(Tokens& tokens, ExprParser& expr) {
  constexpr std::string_view kPiles = "different? pile|piles|heap|heaps";
  const std::string hint = tr("Write it like `choose 2 piles`, `choose 1..3 piles` or `choose 1.. piles`.");
  const Span start = tokens.previous().span;
  const bool is_most = tokens.accept_phrase("up to") || tokens.accept_phrase("at most");
  if (tokens.at_phrase(kPiles) || tokens.at_statement_end() || is_keyword(tokens.peek().key))
    tokens.unexpected(tr("a number"), hint);
  Choosing choosing{.least = expr.number()};
  choosing.most = choosing.least;
  if (is_most) {
    choosing.least = constant(1);
  } else if (tokens.accept_phrase("or more") || tokens.accept_phrase("..|to")) {
    choosing.most = tokens.at_phrase(kPiles) || tokens.at_statement_end() ? nullptr : expr.number();
  }
  if (!tokens.accept_phrase(kPiles)) tokens.unexpected("`piles`", hint);
  choosing.span = tokens.since(start);
  return choosing;
}

std::vector<EqualHeaps> read_start(Tokens& tokens, ExprParser& expr) {
  std::vector<EqualHeaps> start;
  do {
    const bool is_single = tokens.accept_phrase("one heap of");
    const Expr first = expr.number();
    start.push_back(!is_single && accept_copies(tokens) ? EqualHeaps{first, expr.number()}
                                                        : EqualHeaps{constant(1), first});
  } while (tokens.accept_phrase(",|and") && !tokens.at_statement_end());
  return start;
}

}  // namespace lastmove
