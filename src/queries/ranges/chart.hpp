// The results that a picture shows: one number for each cell of a line or a rectangle.
#pragma once

#include "queries/ranges/family.hpp"

namespace lastmove {

struct Chart {
  enum class Shows : std::uint8_t { Outcomes, Grundy, Scores };
  /// A cell holds a Grundy value, a score less `least_score`, or else one of these. Where one player loses, it is
  /// kSeatLoses plus their seat.
  enum Fate : std::int8_t { kAbsent = -2, kUnknown, kStarterWins, kStarterLoses, kDraw, kDepends, kSeatLoses };
  struct Side {
    std::string name;
    i64 first = 0;
    i64 length = 1;
  };

  Request request;
  Shows shows = Shows::Outcomes;
  i64 least_score = 0;
  Side across;
  std::optional<Side> up;
  /// For a short line of outcomes: how many rows, one for each mover. Otherwise 0.
  int movers = 0;
  std::vector<i64> cells;  ///< row by row, from the least
  bool complete = true;
  std::optional<Cycle> cycle;                 ///< proved, for a line along the one pile
  std::vector<std::pair<i64, i64>> settling;  ///< for a family of one pile: each parameter value's preperiod
};

/// Piles and parameters without values get ranges that show the game well.
Chart make_chart(Request request, Chart::Shows shows, Budget& budget);

}  // namespace lastmove
