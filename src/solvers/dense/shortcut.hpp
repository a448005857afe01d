// Along one row of a box, a move with linear changes leads to cells that are evenly spaced. Working that out once for
// each row turns the move into one multiplication and one look-up.
#pragma once

#include <algorithm>

#include "solvers/layout.hpp"

namespace lastmove {

/// At step j of the row, for first <= j <= last, the move leads to cell `start + j * spacing`.
struct Shortcut {
  i64 first = 0;
  i64 last = -1;
  i64 start = 0;
  i64 spacing = 0;

  static bool suits(const FastMove& move) {
    const auto linear = [](const FastMove::Change& change) { return change.scale == 1 && change.value.is_linear(); };
    return move.compiled && !move.source->passes && move.loops.empty() && move.guard.is_true() &&
           std::ranges::all_of(move.changes, linear);
  }

  /// For the row that begins at `from`.
  static Shortcut along_row(const FastMove& move, const Layout& layout, const MachineFields& from) {
    constexpr i64 kLargest = i64{1} << 30;  // keeps every product below within 64 bits
    const int width = count(layout.sides);
    std::array<MachineFields, 2> before{from, from};
    before[1][width - 1] += layout.sides.back().rising ? -1 : 1;
    std::array<MachineFields, 2> after = before;
    bool failed = layout.cells > kLargest;
    for (const FastMove::Change& change : move.changes) {
      for (const int j : {0, 1}) after[j][change.field] = change.value(before[j].data(), failed);
    }
    Shortcut shortcut{.last = layout.sides.back().length - 1, .start = layout.origin};
    for (int slot = 0; slot < width; ++slot) {
      const Layout::Side& side = layout.sides[slot];
      const auto is_large = [](i64 x) { return x < -kLargest || x > kLargest; };
      if (failed || is_large(after[0][slot]) || is_large(after[1][slot]) || is_large(side.least)) return {};
      const i64 offset = after[0][slot] - side.least;
      const i64 slope = after[1][slot] - after[0][slot];
      shortcut.keep_where_not_negative(offset, slope);
      shortcut.keep_where_not_negative(side.length - 1 - offset, -slope);
      shortcut.start += offset * side.stride;
      shortcut.spacing += slope * side.stride;
    }
    return shortcut;
  }

 private:
  void keep_where_not_negative(i64 offset, i64 slope) {
    if (slope > 0) first = std::max(first, -floor_div(offset, slope));
    if (slope < 0) last = std::min(last, floor_div(offset, -slope));
    if (slope == 0 && offset < 0) last = -1;
  }
};

}  // namespace lastmove
