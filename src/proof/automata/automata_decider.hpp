// The Decider that builds an automaton for a condition, and sees whether it accepts anything. It must be trusted.
#pragma once

#include <unordered_map>

#include "automata/automaton.hpp"
#include "proof/kernel/decider.hpp"

namespace lastmove {

class AutomataDecider final : public Decider {
 public:
  AutomataDecider(const NumberSystem& system, Budget& budget) : Decider(budget), system_(system), charge_(budget) {}

  std::optional<Fields> example(const Obligations& obligations, Expr condition) override;
  /// The numbers >= 0 in these slots that satisfy the condition. It has no Call, and no other free slot.
  Automaton automaton_of(const Expr& condition, const Tracks& slots);

 private:
  using Shared = std::shared_ptr<const Automaton>;
  struct Hash {
    std::size_t operator()(const Expr& e) const;
  };
  struct Same {
    bool operator()(const Expr& a, const Expr& b) const { return same(a, b); }
  };

  /// These take a condition in plain form.
  Shared compiled(const Expr& plain);
  Automaton compile(const Expr& plain);
  Automaton compile_test(const Expr& comparison);
  Automaton compile_exists(const Expr& plain);
  std::vector<Expr> grouped_conjuncts(const Expr& plain);
  Automaton joined(std::vector<Shared> parts, bool all);
  std::optional<Number> value_for(const Expr& condition, int slot);

  const NumberSystem& system_;
  Budget::Charge charge_;
  i64 kept_bytes_ = 0;
  std::unordered_map<Expr, Shared, Hash, Same> kept_;  // the moves of a game come up again and again
};

/// What the decider builds an automaton of: a condition in plain form, in which only the position is free.
Expr plain_violation(const Obligations& obligations, const Expr& violation, const NumberSystem& system, Budget& budget);

/// Automata in this system; or, if it is null, the program's decider for sums and remainders.
inline std::unique_ptr<Decider> decider_in(const NumberSystem* system, Budget& budget) {
  return system != nullptr ? std::make_unique<AutomataDecider>(*system, budget) : make_decider(budget);
}

}  // namespace lastmove
