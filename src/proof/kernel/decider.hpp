// Decides conditions over the whole numbers. A decision method needs only to give example().
#pragma once

#include "base/budget.hpp"
#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {

/// The decider can give neither answer. That is never a proof.
struct Undecided : std::exception {};

class Decider {
 public:
  explicit Decider(Budget& budget) : budget_(budget) {}
  Decider(const Decider&) = delete;
  Decider& operator=(const Decider&) = delete;
  virtual ~Decider() = default;

  [[nodiscard]] Budget& budget() const { return budget_; }

  /// Values of the slots that satisfy the condition, or nothing if it is certain that no position does. Where a modulus
  /// is not constant, the values may fail to satisfy it after all.
  virtual std::optional<Fields> example(const Obligations& obligations, Expr condition) = 0;
  /// True if it is certain that none of them is violated.
  bool all_hold(const Obligations& obligations, const std::vector<Obligation>& list);
  /// An example that exact arithmetic bears out, and a small one if there is one; nothing if none was found.
  std::optional<Fields> witness(const Obligations& obligations, const Expr& condition);
  /// An example of any violation in the list, a true and small one if there is one.
  std::optional<Fields> violation(const Obligations& obligations, const std::vector<Obligation>& list);
  /// The example with the least sum over `slots`, and then the least in their order.
  std::optional<Fields> least_example(const Obligations& obligations, const Expr& condition,
                                      const std::vector<int>& slots);

 private:
  Fields made_small(const Obligations& obligations, const Expr& condition, Fields found);
  Budget& budget_;
};

/// The decider for sums and remainders. The core leaves this to the program, which links proof/z3 or
/// proof/without_z3.
std::unique_ptr<Decider> make_decider(Budget& budget);

}  // namespace lastmove
