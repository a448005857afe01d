// The shapes of moves that a whole row can make at once.
#pragma once

#include "solvers/rows/places.hpp"

namespace lastmove {

/// Where a step leads from a segment: from its k-th cell, to place floor(top(k) / scale) of `row`.
struct Reach {
  i64 row = 0;
  Slope top;
  i64 scale = 1;

  [[nodiscard]] i64 place(i64 k) const { return scale == 1 ? top.at(k) : top.at(k) / scale; }
  [[nodiscard]] bool is_shift() const { return top.slope == 1 && scale == 1; }
};

/// A move without choices that leads from each row into one row, along a straight line that is perhaps rounded down.
class RowStep {
 public:
  /// Nothing if the move has another shape. With `reads_ends`, a position where the game is over needs no cell.
  static std::optional<RowStep> of(const Instance& instance, const Move& move, int mover, bool reads_ends);

  /// Works out all the rest for this segment, which must not lead beyond `last_place` of any row. Throws Misfit.
  void aim(const Places& live, Segment& segment, const Layout& layout, i64 last_place);

  /// The cells from which it is legal, and leads to one that must be looked up; or ends the game, with either result.
  [[nodiscard]] const Places& open() const { return open_.places(); }
  [[nodiscard]] const Places& winning() const { return winning_.places(); }
  [[nodiscard]] const Places& losing() const { return losing_.places(); }
  Reach reach;
  int order = 0;

 private:
  RowStep(const Expr& open, const Expr& winning, const Expr& losing, int along)
      : open_(open, along), winning_(winning, along), losing_(losing, along) {}

  RowCondition open_;
  RowCondition winning_;
  RowCondition losing_;
  std::vector<CompiledExpr> next_;  // the last one is not yet divided by `scale_`
  i64 scale_ = 1;
};

/// A move with one choice t, which changes each field by start + t * step.
struct Slide {
  std::vector<i64> start;
  std::vector<i64> step;

  static std::optional<Slide> of(const Instance& instance, const Move& move);
};

/// How far back a change of the fields leads, in the order of solving.
struct Back {
  i64 rows = 0;
  i64 places = 0;

  /// Nothing if it raises a field, or lowers one whose side of the box does not start from zero.
  static std::optional<Back> of(const std::vector<i64>& change, const Layout& layout);
  bool operator==(const Back&) const = default;
};

/// A slide that goes on in equal steps to the edge of the box. What it reaches from a cell is its first result, and all
/// that it reaches from the cell a step back; so that is gathered once along each line.
struct RowRay {
  std::vector<i64> step;  ///< in each field
  Back back;
  Back first;     ///< to its first result
  RowStep entry;  ///< there, whether or not that position exists

  static std::optional<RowRay> of(const Instance& instance, const Move& move, int mover, const Layout& layout);
};

/// True if the row has another before it on the lines of this direction.
bool continues_lines(const std::vector<i64>& step, const Segment& segment);
/// Of the end conditions before this mover: that one applies; or with `lost`, that it makes the mover's side lose.
Expr ends_before(const Instance& instance, int mover, bool lost);
/// That the move's choices are in their sets, and its guard holds.
std::vector<Expr> conditions_of(const Instance& instance, const Move& move);

}  // namespace lastmove
