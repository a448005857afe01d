// Tokens to numbers, conditions and sets. Names stay unresolved, since `for t` comes after the use of t.
#pragma once

#include "expr/expr.hpp"
#include "expr/vocabulary.hpp"
#include "language/game.hpp"
#include "language/lexer.hpp"

namespace lastmove {

class ExprParser {
 public:
  /// `score` is no keyword, so it is a result only where the caller knows that no pile or parameter has that name.
  explicit ExprParser(Tokens& tokens, bool reads_score = false) : tokens_(tokens), reads_score_(reads_score) {}

  Expr number();
  Expr condition();
  /// A set, with or without braces round its list.
  Expr set();
  /// A number with no sign in it but in brackets, such as `2k`.
  Expr operand();
  /// "1 or 4", "1 to 3", "a prime (but not 2)". It stops before a comma where `follows(1)` says so.
  Expr set_in_words(FunctionRef<bool(std::size_t ahead)> follows);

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
  Expr call(const Function& function);
  std::vector<Expr> other_start();
  [[nodiscard]] const Operator* operator_at(Level level) const;
  [[nodiscard]] bool at_unwritten_product() const;
  /// Makes a node that spans from `start` to the last token read.
  [[nodiscard]] Expr node(Op op, std::vector<Expr> args, const Span& start) const;

  // set_parser.cpp
  Expr list(bool in_braces);
  Expr list_item();
  Expr set_in_condition();
  Expr run(std::vector<Expr>& before);
  bool list_continues(bool in_braces);
  [[nodiscard]] bool at_value(std::size_t ahead = 0) const;

  // words_parser.cpp
  Expr condition_in_words();
  Expr description(const Expr& subject);
  Expr trait(const Expr& subject);
  [[nodiscard]] bool at_another_number() const;
  Expr multiple_of_any(const Expr& subject);
  Expr late_sizes(const Expr& subject, Expr test);
  Expr membership_in_words(const Expr& subject);
  [[nodiscard]] bool at_a_condition(std::size_t ahead) const;
  Expr number_in_words();
  Expr named_set_in_words();
  Expr bounded(const Expr& least, const Expr& most, const Span& start);
  Expr amounts_in_words();
  Expr list_in_words(FunctionRef<bool(std::size_t ahead)> follows);

  Tokens& tokens_;
  bool reads_score_;
  int nesting_ = 0;
};

/// The names that stand for every pile in "both piles are even", until the piles are known.
inline constexpr std::string_view kBothPiles = "both_piles ";
inline constexpr std::string_view kAllPiles = "all_piles ";
/// Likewise for "half of the pile".
inline constexpr std::string_view kHalfThePile = "half ";

/// Reads a word that is no keyword. `what` is what it is to be, in words.
Name expect_name(Tokens& tokens, std::string_view what, std::string hint = {});

/// Fails, with a fitting hint, unless `e` has that type.
Expr expect_type(const Expr& e, Type type);

}  // namespace lastmove
