// The count, sum, least and greatest of the positions found, and the positions themselves if they are wanted.
#pragma once

#include <optional>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/budget.hpp"
#include "lastmove/results.hpp"

namespace lastmove {

struct Tally {
  Tally(int columns, bool list) : sum(columns), listing(list) {}

  void add(const Position& position);
  /// Adds `first` with i more in `column`, for each bit i that is set.
  void add_line(Position first, int column, const std::vector<u64>& bits);
  /// Adds `copies` copies of `block`, each `step` further on in `column` than the one before.
  void add_copies(const Tally& block, int column, const Number& copies, const Number& step);

  /// Adds positions that were counted in bulk. It leaves listing them to the caller.
  void add_counted(const Number& more, const Position& sums, const Position& first, const Position& last);
  /// Sets aside what it takes to hold and write out more positions, with numbers about this large. Past the limit on
  /// lists, it leaves the refusal to the functions that add them.
  void pay_to_list(const Number& more, const Number& size, Budget::Charge& held, Budget& budget) const;

  Number count;
  Position sum;
  std::optional<Position> least;
  std::optional<Position> greatest;
  bool listing;
  std::vector<Position> positions;

 private:
  void add_count(const Number& more, const Position& first, const Position& last);
};

}  // namespace lastmove
