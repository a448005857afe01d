// The tuples of an automaton that lie in a box, as the paths of a graph with one level for each digit. The cost goes by
// the length of the bounds, and not by how many tuples there are.
#pragma once

#include "automata/automaton.hpp"

namespace lastmove {

class Lattice {
 public:
  /// Track i runs from least[i] to most[i], which are whole and not below zero.
  Lattice(const Automaton& automaton, Tuple least, Tuple most, Budget& budget);

  struct Totals {
    Number count;
    Tuple sums;
  };
  [[nodiscard]] Totals totals() const;
  /// The least or the greatest tuple, comparing the first track first.
  [[nodiscard]] std::optional<Tuple> extreme(bool greatest) const;
  /// Visits the tuples while `visit` returns true, and returns false if it did not.
  bool for_each(FunctionRef<bool(const Tuple&)> visit) const;

 private:
  struct Edge {
    int from = 0;
    int digit = 0;
    int to = 0;
  };
  void drop_dead_ends(std::vector<bool> is_live);
  [[nodiscard]] Number extreme_of(int track, bool greatest) const;

  const Automaton& automaton_;
  Tuple least_;
  Tuple most_;
  Budget& budget_;
  Budget::Charge charge_;
  std::vector<std::vector<Edge>> levels_;  // each sorted by `from`; every edge is on the path of some tuple
  std::vector<int> nodes_;                 // how many there are before each level, and after the last
};

}  // namespace lastmove
