#include "language/tokens/digit_groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/limits.hpp"
#include "base/split.hpp"
#include "language/things.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kDigitsInAGroup = 3;

bool is_all_digits(const Token& token) {
  return token.kind == Token::Kind::Number && token.text.find_first_not_of("0123456789") == std::string::npos;
}

std::vector<std::string> groups_of(const Tokens& tokens) {
  std::vector<std::string> groups;
  for (std::size_t i = 0, length = length_of_groups(tokens); i < length; ++i) {
    if (tokens.peek(i).key == "#") groups.push_back(tokens.peek(i).text);
  }
  return groups;
}

Span span_of_groups(const Tokens& tokens) {
  return tokens.peek().span.through(tokens.peek(length_of_groups(tokens) - 1).span);
}

/// No item of a list starts with a zero, and no list follows `<` or `>`.
bool are_one_number(const Tokens& tokens) {
  return is_among("<|<=|>|>=", tokens.previous().key) ||
         std::ranges::any_of(groups_of(tokens), [](const std::string& group) { return group[0] == '0'; });
}

/// As in `take 1,100` and `n=100,200`, where the groups are the whole list, and one such number would be pointless.
bool are_a_list(const Tokens& tokens) {
  const Token& before = tokens.previous();
  const bool opens_a_list = tokens.place() == 0 ||
                            is_among("take|add|vs|in|at|split|start|{|(|;|\n|:|+|-|*|/|^", before.key) ||
                            (is_among("=|,", before.key) && !tokens.peek().spaced);
  const std::size_t length = length_of_groups(tokens);
  const bool goes_on = tokens.length_of("..|...|to|or", length) || tokens.length_of(", #", length);
  return tokens.peek(1).key == "," && opens_a_list && !goes_on;
}

void refuse_doubtful_numeral(const Token& token) {
  const std::string& text = token.text;
  if (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9') {
    fail(token.span, tr("The number {text} starts with a zero.", text.substr(0, 20)),
         tr("Commas and spaces separate numbers, so write a thousand as 1000, and five hundredths as 5/100."));
  }
  const std::size_t point = text.find_first_not_of("0123456789");
  const bool could_be_thousands = point > 0 && point <= kDigitsInAGroup && text[point] == '.' && text[0] != '0' &&
                                  text.size() == point + 1 + kDigitsInAGroup && !is_whole(token.value);
  if (!could_be_thousands) return;
  fail(token.span, tr("The point in {text} could part thousands, or start a fraction.", text),
       tr("Write `{whole}` for the whole number, or `{text}0` for the fraction.", (token.value * 1000).to_string(),
          text));
}

/// Russians write `3-х камней`. Without the word after it, `3-х` could as well be a difference.
void skip_case_ending(Tokens& tokens, const Span& numeral) {
  const std::size_t length = tokens.length_of("-? х|и|ти|ми|ух|ех|ёх").value_or(0);
  if (length == 0 || tokens.peek().spaced || tokens.peek(length - 1).spaced || tokens.at_declared_number(length - 1))
    return;
  if (!at_things(tokens, length) && !tokens.length_of("до", length)) {
    const Span span = numeral.through(tokens.peek(length - 1).span);
    fail(span, tr("`{text}` can be read in two ways.", span.text()),
         tr("For the number, write `{number}`. For a formula, start with `param {name}`.", numeral.text(),
            tokens.peek(length - 1).text));
  }
  tokens.skip(length);
}

}  // namespace

std::size_t length_of_groups(const Tokens& tokens, std::size_t ahead) {
  const Token& first = tokens.peek(ahead);
  if (!is_all_digits(first) || first.text.size() > kDigitsInAGroup || first.text[0] == '0') return 0;
  const bool by_commas = tokens.peek(ahead + 1).key == ",";
  const std::size_t step = by_commas ? 2 : 1;
  std::size_t last = ahead;
  for (; is_all_digits(tokens.peek(last + step)); last += step) {
    const Token& group = tokens.peek(last + step);
    if (by_commas && (tokens.peek(last + 1).key != "," || group.spaced)) break;
    if (group.text.size() != kDigitsInAGroup) return 0;
  }
  return last == ahead ? 0 : last - ahead + 1;
}

void refuse_unless_one_number(const Tokens& tokens) {
  if (are_one_number(tokens)) return;
  const std::vector<std::string> groups = groups_of(tokens);
  const Span span = span_of_groups(tokens);
  fail(span, tr("`{text}` could be one number or several.", span.text().substr(0, 200)),
       tr("Write `{one}` for one, or `{several}` for several.", fmt::to_string(fmt::join(groups, "")).substr(0, 200),
          fmt::to_string(fmt::join(groups, ", ")).substr(0, 200)));
}

Expr read_numeral(Tokens& tokens) {
  const Token& token = tokens.peek();
  refuse_doubtful_numeral(token);
  const bool is_inside_a_list =
      tokens.place() > 0 &&
      (token.spaced ? tokens.previous().key == "#" : tokens.previous().key == "," && tokens.previous(2).key == "#");
  const std::size_t length = is_inside_a_list ? 0 : length_of_groups(tokens);
  if (length == 0 || (!are_one_number(tokens) && are_a_list(tokens))) {
    tokens.next();
    skip_case_ending(tokens, token.span);
    return constant(token.value, token.span);
  }
  refuse_unless_one_number(tokens);
  const std::string digits = fmt::to_string(fmt::join(groups_of(tokens), ""));
  const Span span = span_of_groups(tokens);
  if (digits.size() > limits::kDigits) fail(span, tr("This number is too long: the limit is 100,000 digits."));
  tokens.skip(length);
  return constant(from_digits(digits), span);
}

}  // namespace lastmove
