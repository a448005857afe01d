// Tokens to numbers, conditions and sets. Names stay unresolved, since `for t` comes after the use of t.
#pragma once

#include "expr/expr.hpp"
#include "expr/vocabulary.hpp"
#include "language/expressions/list.hpp"
#include "language/game.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

class ExprParser {
 public:
  /// What a name after `to` is. In `add 1 to b` it is a pile, and in "adds 1 to k" only if it is declared as one.
  enum class AfterTo : std::uint8_t { RangeEnd, DeclaredPile, Pile };

  explicit ExprParser(Tokens& tokens) : tokens_(tokens) {}

  Expr number();
  Expr condition();
  /// A set in signs or in words: `{1, 4}`, `1..3`, "1 or 4", "at most half", "a prime (but not 2)".
  Expr set(AfterTo after_to = AfterTo::RangeEnd);
  /// A number with no sign in it but in brackets, such as `2k`.
  Expr operand();

 private:
  /// Counts the depth of recursion, which brackets alone can raise without making the tree higher.
  class Nested {
   public:
    explicit Nested(ExprParser& parser);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --parser_.nesting_; }

   private:
    ExprParser& parser_;
  };

  // expr_parser.cpp
  Expr at_level(Level level);
  Expr logic(Level level);
  Expr comparison();
  Expr arithmetic(Level level);
  Expr product();
  Expr signed_power();
  Expr atom();
  Expr value_in_words();
  Expr call(const Function& function);
  std::vector<Expr> arguments(Op op, const std::string& hint);
  [[nodiscard]] const Operator* operator_at(Level level) const;
  [[nodiscard]] bool at_unwritten_product() const;
  /// Makes a node that spans from `start` to the last token read.
  [[nodiscard]] Expr node(Op op, std::vector<Expr> args, const Span& start) const;

  // congruences.cpp
  Expr relation(Op sign, const Expr& left, const Span& start);
  Expr congruence(const Expr& left, const Span& start);
  Expr modulus_in_brackets();
  [[nodiscard]] bool ends_in_bare_remainder(const Expr& e) const;
  void refuse_unmarked_congruence(Op sign, const Expr& left, const Expr& right) const;

  // set_parser.cpp
  Expr list(bool in_braces, AfterTo after_to = AfterTo::RangeEnd);
  Expr list_item();
  Expr set_in_condition();
  Expr run(std::vector<Expr>& before);
  std::optional<List::Joint> joint_after(const List& list, bool in_braces);
  bool semicolon_goes_on(bool in_braces);
  [[nodiscard]] bool at_clause(std::size_t ahead) const;
  [[nodiscard]] bool at_value(std::size_t ahead = 0) const;

  // words_parser.cpp
  Expr condition_in_words();
  Expr description(const Expr& subject);
  Expr trait(const Expr& subject);
  [[nodiscard]] bool at_another_number() const;
  Expr base();
  Expr multiple_of_any(const Expr& subject);
  Expr late_sizes(const Expr& subject, Expr test);
  Expr membership_in_words(const Expr& subject);
  [[nodiscard]] bool at_a_condition(std::size_t ahead) const;
  Expr named_set_in_words();
  Expr bounded(const Expr& least, const Expr& most, const Span& start);
  Expr amounts_in_words();
  Expr amounts(AfterTo after_to);
  [[nodiscard]] bool at_end_of_a_range(AfterTo after_to) const;

  Tokens& tokens_;
  bool lists_have_semicolons_ = false;
  int nesting_ = 0;
};

/// The names that stand for every pile in "both piles are even", until the piles are known.
inline constexpr std::string_view kBothPiles = "both_piles ";
inline constexpr std::string_view kAllPiles = "all_piles ";
/// Likewise for "half of the pile".
inline constexpr std::string_view kHalfThePile = "half ";

/// Reads a word that is no keyword. `what` is what it is to be, in words.
Name expect_name(Tokens& tokens, std::string_view what, std::string hint = {});

/// Fails because the text at `span` needs brackets.
[[noreturn]] void two_readings(const Span& span, const std::string& one, const std::string& another);
/// True of a comparison that was typed as a congruence.
bool is_congruence(const Expr& e);
/// Fails at `n = 0 or n = 2 (mod 5)`, where the modulus may be meant for both.
void refuse_shared_modulus(const Expr& before, const Expr& last);
/// Fails at `n mod k + 1` and `n mod 2*k`, where mathematicians mean all that follows as the modulus.
void refuse_longer_modulus(const Expr& remainder, Op sign, const Expr& more);
/// Fails, with a fitting hint, unless `e` has that type.
Expr expect_type(const Expr& e, Type type);

}  // namespace lastmove
