// The user's own claim: proved, refuted or left open. Each way to settle it is a function of ClaimChecker.
#pragma once

#include "base/evidence.hpp"
#include "proof/kernel/decider.hpp"
#include "proof/kernel/facts/levine.hpp"
#include "queries/position.hpp"
#include "queries/request.hpp"

namespace lastmove {

class ClaimChecker;

struct Claim {
  /// `typed` is as read from the user's text. One that asks about no result is short for `loss iff` it.
  Claim(const Instance& instance, const Expr& typed, int seat, bool skips_ended = false);

  Expr unresolved;
  Expr condition;  ///< the same, in the instance's slots
  Expr losing;     ///< if it has the form `loss iff C` or was short for it: C
  int mover = 0;
  std::vector<int> slots;  ///< those that a counterexample names
};

struct TrueClaim {
  using Checker = ClaimChecker;
  enum class Ground : std::uint8_t { Theorem, Period, FiniteGame, Window };
  Ground ground = Ground::Theorem;
  std::optional<Obligation> step;        ///< from the theorem to the claim
  const NumberSystem* system = nullptr;  ///< if automata decided that step
  std::optional<Proved<Window>> window;
};

struct Counterexample {
  using Checker = ClaimChecker;
  struct Result {
    Expr asked;
    Proof::Value value;
  };
  std::vector<std::pair<std::string, Number>> values;
  bool is_least = true;
  std::vector<Result> results;        ///< all that the claim asks about there
  std::vector<PositionWorking> play;  ///< if it asks who wins there: the position, and those that best play leads to
};

/// What a search through all positions found.
struct ClaimSearch {
  bool holds = false;
  std::optional<Position> failure;  ///< for Claim::slots
  bool is_least = false;
};

/// None of these does anything once the claim is refuted. They may throw OutOfBudget.
class ClaimChecker {
 public:
  ClaimChecker(const Request& request, const Instance& instance, const Claim& claim, Decider& decider)
      : request_(request), instance_(instance), claim_(claim), decider_(decider), budget_(decider.budget()) {}

  /// Looks for a counterexample in ever larger boxes. With `any`, one will do that may not be the least.
  void try_boxes(bool any);
  void try_period();
  /// For a finite game with at most this many starts.
  void try_finite_game(const Number& most_starts);
  void try_theorem(const Proved<Theorem>& theorem);
  /// For a claim about Grundy values.
  void try_window(const std::shared_ptr<const Instance>& game);

  std::optional<Proved<TrueClaim>> truth;
  std::optional<Proved<Counterexample>> counterexample;
  std::optional<i64> holds_to;  ///< it holds wherever no value is more than this above its least
  bool has_method = false;      ///< the game has a period, or is finite, or has a theorem

 private:
  /// Returns false if the claim cannot be said in this system, which is null for the program's own decider.
  bool decide_in(const NumberSystem* system, const Proved<Theorem>& theorem);
  void refute(const ClaimSearch& search, Oracle* results, const Proved<Theorem>* theorem = nullptr);

  const Request& request_;
  const Instance& instance_;
  const Claim& claim_;
  Decider& decider_;
  Budget& budget_;
};

}  // namespace lastmove
