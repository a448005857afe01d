// Reading rules: what is accepted, what is refused, and exact arithmetic.
#include <fmt/ranges.h>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "language/checks/resolve.hpp"
#include "queries/request.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

using namespace std::string_literals;
using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string cells(const std::string& rules) {
  std::string text;
  for (const Table::Row& row : table(rules, patient()).rows) text += fmt::format("{};", fmt::join(row.cells, ","));
  return text;
}

TEST(Typing, GivesTheSameGame) {
  const Pairs spellings{{"1,4 vs. 2,3", "1,4 vs 2,3"},
                        {"take\t1,\u00a04, vs 2,3,3,", "1,4 vs 2,3"},
                        {"１，４ VS ２，３", "1,4 vs 2,3"},
                        {"take1,4vs2,3", "1,4 vs 2,3"},
                        {"\xFF\xFE"
                         "1\0,\0"
                         "4\0\r\0\n\0"s,
                         "1,4"},
                        {"\xFE\xFF\0"
                         "1\0,\0"
                         "4"s,
                         "1,4"},
                        {"1..3\rMISE\u0300RE", "1..3; misere"},
                        {"2, 4, …, 12", "2,4,6,8,10,12"},
                        {"1...4", "1..4"},
                        {"take 1, 2, or 5.", "1,2,5"},
                        {"take {1;\n 3}", "1,3"},
                        {"1, 3, 5, ...", "take t for t in 1.. if odd(t)"},
                        {"take 2×2, 3² if n ≥ 5 and n ≠ 9", "take 4, 9 if n >= 5 and n != 9"},
                        {"pile 石; take 1, 2 if 石 > 3", "take 1, 2 if n > 3"},
                        {"a: take 1\nb: take 2", "1 vs 2"},
                        {"take seat", "1 vs 2"},
                        {"take 1e1, 2(3 - 1)", "10, 4"},
                        {"octal .77", "octal 0.77"},
                        {"take 1 if 2 < n <= 9", "take 1 if n in 3..9"},
                        {"piles a b; take 1 vs 2 from any", "piles a, b; A: take 1 from any; B: take 2 from any"}};
  for (const auto& [typed, clean] : spellings) EXPECT_EQ(cells(typed), cells(clean)) << typed;
}

TEST(Typing, MistakesAreRefusedWithTheirFix) {
  const Pairs mistakes{{"", "no moves"},
                       {"take 1-3", "1..3"},
                       {"take 1-k", "1..k"},
                       {"1..3; mis\xE8re", "--encoding"},
                       {"take 0..3", "pass"},
                       {"tkae 1", "`take`"},
                       {"take sqares", "`squares`"},
                       {"take 1.5", "whole"},
                       {"take 1, 000", "1000"},
                       {"take 1 k", "1*k"},
                       {"take 5..2", "empty"},
                       {"1, 2, 4, ..., 64", "powers(2)"},
                       {"2, 4, ..., 11", "do not land"},
                       {"take n/2k", "n/(2*k)"},
                       {"take n mod 2k", "n mod (2*k)"},
                       {"take 2^2k", "2^(2*k)"},
                       {"piles a, b; take 1 from a if a + b mod 2 = 0", "(a + b) mod 2"},
                       {"take 1; win if n = 0 or 1", "n in {0, 1}"},
                       {"take 1 if n in 1, 2", "braces"},
                       {"take 1 if n", "not a condition"},
                       {"take k, K", "`k`"},
                       {"take 1..N", "`n`"},
                       {"piles a, b; take а from b", "alphabets"},
                       {"add 1; win if S >= 58", "must mention a pile"},
                       {"add 1; win if n >= 43; lose if n > 72", "never apply"},
                       {"piles a, b; add 1 to any; win if a + b >= 770; lose if b + a > 1000", "never apply"},
                       {"add 1; require n <= 57; win if n >= 58", "--over"},
                       {"memory last = 0; take 1", "never change"},
                       {"players 3; take 1 vs 2", "NAME:"},
                       {"take 1 vs 2 if even(n)", "NAME:"},
                       {"piles a, b; move a -= 1, any += 2", "twice"},
                       {"piles a, b; take 1", "from any"},
                       {"piles a, b; take 1 from both", "`all`"},
                       {"C: take 1", "no player called C"},
                       {"add 1..", "bound"},
                       {"take 1, k", "--set"},
                       {"take 6/n", "n = 0"},
                       {"players 3; take 1; win if n = 0", "lose if"},
                       {"players 3; take 1; pass", "for ever"},
                       {"octal 1.77", "octal code"},
                       {"octal 0.00", "octal code"},
                       {"octal 0.77; win if n = 1", "`stones`"},
                       {"replace x, y", "with x + y"},
                       {"replace x, x with x", "already in use"},
                       {"replace 1, 1 with 2", "if x = 1"},
                       {"replace x, y with n", "follow `replace`"},
                       {"replace w, x, y, z with w", "at most three"},
                       {"piles a, b; replace x, y with x", "one pile"},
                       {"replace x, y with x; pass", "`pass`"},
                       {"take 1; choose piles", "choose 2 piles"},
                       {"take 1; choose 0..2 piles", "from 1 up"},
                       {"replace x, y with x; choose 2 piles", "one pile"},
                       {"piles a, b; take 1 from all; choose 2 piles", "one pile"},
                       {"piles a, b; take 1; choose 3 piles", "not so many"},
                       {"take 1; start 20", "`at 21`"},
                       {"take 1; require stones < 9", "end condition"},
                       {"piles a, b; take 1 from any if stones > 1", "a + b"},
                       {"take 1; team A, B", "players 3"},
                       {"take 1; team A, C", "no player called C"},
                       {"players 3; take 1; team A; team B", "Put C"},
                       {"take 1; score", "score taken"},
                       {"take 1; score taken; misere", "-taken"},
                       {"players 3; take 1; score 1", "team A, C"},
                       {"take 1; score 1/2", "whole"},
                       {"take 1 if taken > 0", "after `score`"},
                       {"take 1; add 1; require n < 99; score 1", "for ever"},
                       {"piles a, b; split a, b", "one pile"},
                       {"split n, 1", "smaller"},
                       {"players 1e9; take 1", "1 to 64"},
                       {"take 9^9^9^9", "100,000 digits"},
                       {"take " + std::string(300, '(') + "1", "too deeply"},
                       {"take 1; require n < 0", "No position"},
                       {"take 1 if loss", "--where"},
                       {"move other -= 1", "any"},
                       {"move n *= 2, 3", "for t in"},
                       {"take 1" + std::string(1'000'000, ' '), "1,000,000 bytes"}};
  for (const auto& [rules, fix] : mistakes) {
    try {
      cells(rules);
      ADD_FAILURE() << "accepted: " << rules;
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find(fix), std::string::npos) << error.what();
    }
  }
}

TEST(Typing, ErrorsPointAtThePlace) {
  try {
    solve("# Камни\nplayers Аня, Боря\nАня: take 1-3");
    FAIL();
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find("line 3:\n    Аня: take 1-3\n              ^^^"), std::string::npos)
        << error.what();
    EXPECT_EQ(error.place().value().column, 11);
  }
}

TEST(Arithmetic, IsExactAndFollowsThePrecedence) {
  const Pairs values{{"2^3^2", "512"},
                     {"-2^2", "-4"},
                     {"-7 mod 3", "2"},
                     {"7 % -3", "1"},
                     {"1/3 + 1/6", "1/2"},
                     {"1 + 2 xor 3", "0"},
                     {"2^-2", "1/4"},
                     {"floor(-7/2)", "-4"},
                     {"ceil(7/2)", "4"},
                     {"2^63 - 1 + 1", "9223372036854775808"},
                     {"-(-2^63)", "9223372036854775808"},
                     {"isqrt(10^40 - 1)", "99999999999999999999"},
                     {"gcd(12, -18, 27)", "3"},
                     {"0.1*30", "3"},
                     {"2011^2011 mod 7", "2"}};
  for (const auto& [text, value] : values) EXPECT_EQ(read_number("test", text).to_string(), value) << text;
}

std::string random_number(Dice& dice, int depth) {
  if (depth == 0) return dice.fill(dice.pick({"a", "b", "@", "(-@)"}), 5);
  return fmt::format(
      fmt::runtime(dice.pick({"({} + {})", "({} - {})", "({}*{})", "({}/3 + {})", "(({} mod 3) - {})", "min({}, {})",
                              "max({}, {})", "floor({}/(abs({}) + 1))", "ceil({}/2 - {})", "({}^2 - {})"})),
      random_number(dice, depth - 1), random_number(dice, dice.between(0, depth - 1)));
}

std::string random_condition(Dice& dice, int depth) {
  if (depth > 0) {
    return fmt::format(fmt::runtime(dice.pick({"({} and {})", "({} or not {})", "({} implies {})", "({} iff {})"})),
                       random_condition(dice, depth - 1), random_condition(dice, 0));
  }
  return fmt::format(fmt::runtime(dice.pick({"{} < {}", "{} = {}", "{} >= {}", "{} != {}", "odd({} + {})",
                                             "{} in {{1, {}..9}}", "{} not in {{1, 4, ... except {}}}"})),
                     random_number(dice, 2), random_number(dice, 1));
}

TEST(Expressions, KeepTheirMeaningWhenTidiedPrintedCompiledOrBounded) {
  const Instance instance = game("piles a, b; take 1 from a");
  const auto read = [&](const std::string& text) {
    return instance.bind(resolve_question(*instance.game, read_condition(*instance.game, "test", text), 2));
  };
  for (int seed = 0; seed < 500; ++seed) {
    Dice dice(seed);
    const std::string text = random_condition(dice, seed % 3);
    const Expr condition = read(text);
    const std::array forms{tidy(condition), read(to_string(condition)), read(to_string(tidy(condition)))};
    const CompiledExpr compiled = CompiledExpr::condition(condition);
    for (int trial = 0; trial < 12; ++trial) {
      const std::array<i64, 2> words{dice.between(0, 9), dice.between(0, 9)};
      const Fields state{words[0], words[1]};
      const bool truth = holds(condition, state);
      for (const Expr& form : forms) ASSERT_EQ(holds(form, state), truth) << text << " as " << to_string(form);
      bool failed = false;
      const bool fast = compiled(words.data(), failed) != 0;
      ASSERT_TRUE(failed ? text.find('^') != std::string::npos : fast == truth)
          << text;  // a power of a fraction falls back
      const std::array box{Interval{state[0] - trial % 3, state[0] + trial % 2},
                           Interval{state[1], trial % 4 == 0 ? std::nullopt : std::optional(state[1])}};
      ASSERT_NE(decide(condition, box), !truth) << text;
    }
  }
}

TEST(Expressions, PrintADifferenceInASetSoThatItReadsBack) {
  const Instance instance = game("take 1");
  for (const std::string text :
       {"n in (1 - 4)..9", "n in {(1 - 4), 3}", "n in {(1 - 4)}", "n in {1..9 except {(1 - 4)}}"})
    EXPECT_EQ(to_string(read_condition(*instance.game, "test", text)), text);
}

TEST(Sets, MembersAgreeWithMembership) {
  for (const std::string text : {"squares", "primes", "fibonacci", "powers(3)", "multiples(7)", "divisors(360)",
                                 "digits(90210)", "1.. except primes, 8..20", "3, 1, 10, 5..12 except 7"}) {
    const Instance instance = game("take " + text);
    const Expr& set = instance.seats[0].moves[0].loops[0];
    Budget budget(patient());
    Runs by_test;
    for (i64 x = -3; x <= 400; ++x) {
      if (contains(set, x, {})) by_test.push_back({x, x});
    }
    EXPECT_TRUE(members(set, {}, Number(400), budget) == merged(by_test)) << text;
  }
}

}  // namespace
}  // namespace lastmove
