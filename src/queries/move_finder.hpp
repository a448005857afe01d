// Moves out of a huge position, read off the automaton of all the moves that meet some condition.
#pragma once

#include <map>

#include "proof/automata/automata_decider.hpp"

namespace lastmove {

class MoveFinder {
 public:
  /// The theorem must have a system, and outlive this.
  MoveFinder(const Theorem& theorem, Budget& budget)
      : theorem_(theorem), obligations_(theorem, budget), decider_(*theorem.system, budget) {}

  struct Found {
    std::vector<Fields> results;  ///< the fields after each move; in a split, the heaps
    bool are_all = true;
  };
  /// These add to `found`. A position has the theorem's parameters too.
  void add_replies(const Fields& position, int mover, Reply::Aim aim, bool with_progress, Found& found);
  void add_first_choices(const Fields& position, int mover, int move, Found& found);
  void add_moves_to_value(const Fields& position, int part, const Number& value, Found& found);

 private:
  /// `given` has the values of the first tracks, and the rest are those of the move's results.
  void add_results(const Expr& condition, int mover, int move, const std::map<int, Number>& given, Found& found);

  const Theorem& theorem_;
  Obligations obligations_;
  AutomataDecider decider_;
};

}  // namespace lastmove
