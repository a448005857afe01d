// Lean's arithmetic splits on one test after another, and learns nothing from a case that it has closed. So a step that
// would have too many cases is first split by the remainders of the piles, which settle most tests at once.
#pragma once

#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove::lean {

/// Its functions give lines of tactics, each for all the goals that there are.
class Cases {
 public:
  /// For steps about the theorem's formulas and about `rules`, in which `slots` are the variables. The names of its
  /// lemmas start with `prefix`.
  Cases(const Theorem& theorem, const std::vector<Expr>& rules, const std::vector<int>& slots, std::string prefix);

  [[nodiscard]] std::string lemmas() const;
  /// Makes one goal for each of conditions(), in that order.
  [[nodiscard]] std::string split() const;
  [[nodiscard]] std::vector<Expr> conditions() const;
  /// Closes every goal. `hypotheses` are those that hold the rules.
  [[nodiscard]] std::string finish(std::string_view hypotheses, bool is_split) const;

 private:
  /// A number is one of those below `small`, or else has some remainder by `modulus`.
  struct Split {
    Expr variable;
    i64 small = 0;
    i64 modulus = 1;
  };

  void note_remainders(const Expr& e);
  void plan_splits(const Instance& instance, const std::vector<int>& slots);
  [[nodiscard]] std::string by_moduli(std::string_view hypotheses) const;

  int width_;
  std::string prefix_;
  bool is_short_;                 // so that `omega`, which starts sooner but never skips a test, can be tried first
  std::vector<Expr> moduli_;      // those that are not constants
  std::vector<Expr> remainders_;  // by constants
  bool rules_have_moduli_ = false;
  std::vector<Split> splits_;
  i64 modulus_of_remainders_ = 1;  // a remainder by one of `moduli_` is split in its turn
  std::vector<Split> selectors_;   // parameters whose remainder picks one of `moduli_`
};

}  // namespace lastmove::lean
