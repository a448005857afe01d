// The sets of Grundy values on the lines that range moves run along.
#pragma once

#include <algorithm>
#include <span>

#include "solvers/rows/row_filler.hpp"

namespace lastmove {

/// A bit for each value, in words that are `pitch` apart.
struct ValueSet {
  u64* first = nullptr;
  i64 pitch = 1;

  u64& operator[](i64 word) const { return first[word * pitch]; }
};

/// The least value that none of the sets has. They have all those before word `word`.
inline i64 first_gap(std::span<const ValueSet> sets, i64 word) {
  for (;; ++word) {
    u64 all = 0;
    for (const ValueSet& set : sets) all |= set[word];
    if (~all != 0) return 64 * word + std::countr_one(all);
  }
}

/// The lines of one direction that cross the rows in hand. A line's place here is used again once it has left the box.
class LineSets {
 public:
  /// The cells of the line, counted from its start, whose values are in the set.
  struct Window {
    i64 first = 0;
    i64 end = 0;
    // All but so many of the first words are full. Once those fill again, the rest need not be read.
    std::int32_t once_full = 0;
    std::int32_t holes = 0;
  };

  LineSets(Back back, i64 length, i64 words, bool slides, Budget& budget)
      : back_(back),
        around_(back.rows == 0 ? back.places * (kLeadInRows + 1)
                               : length + back.places * (kLeadInRows / back.rows + 1)),
        words_(words),
        sets_(lines() * words, budget),
        used_(lines(), budget),
        windows_(slides ? lines() : 0, budget),
        counts_(slides ? lines() * words * 64 : 0, budget),
        pitch_(!is_interleaved() ? 1 : lines().small()) {}

  /// The words of a set before `full` are full, and those from `touched` on are clear.
  struct Use {
    std::int32_t full = 0;
    std::int32_t touched = 0;

    void pass_full_words(ValueSet set) {
      while (~set[full] == 0) ++full;
    }
  };

  /// Along a row, the lines of successive cells are successive, and go round within [first, end).
  struct Cursor {
    i64 line = 0;
    i64 first = 0;
    i64 end = 0;

    [[nodiscard]] bool stays() const { return end - first == 1; }
    void advance() { line = line + 1 == end ? first : line + 1; }
  };

  [[nodiscard]] Cursor cursor(i64 row, i64 place) const {
    if (back_.rows == 0) {
      const i64 first = row % (kLeadInRows + 1) * back_.places;
      return {first + place % back_.places, first, first + back_.places};
    }
    const i64 first = row % back_.rows * around_;
    return {first + floor_mod(place - row / back_.rows * back_.places, around_), first, first + around_};
  }

  /// Where a row has several lines their sets are interleaved, so that successive cells read successive memory.
  [[nodiscard]] ValueSet set(i64 line) const { return {sets_.at(is_interleaved() ? line : line * words_), pitch_}; }
  [[nodiscard]] Use& use(i64 line) const { return *used_.at(line); }
  [[nodiscard]] Window& window(i64 line) const { return *windows_.at(line); }

  void clear(i64 line, bool slides) const {
    for (i64 word = 0; word < use(line).touched; ++word) set(line)[word] = 0;
    if (slides) std::fill_n(counts_.at(line * words_ * 64), use(line).touched * 64, 0);
    if (slides) window(line) = {};
    use(line) = {};
  }

  void insert(i64 line, std::uint32_t value) const {
    const auto word = static_cast<std::int32_t>(value / 64);
    u64& bits = set(line)[word];
    bits |= u64{1} << value % 64;
    use(line).touched = std::max(use(line).touched, word + 1);
    if (~bits == 0) use(line).pass_full_words(set(line));
  }

  void count(i64 line, std::uint32_t value, bool enters) const {
    std::uint32_t& copies = *counts_.at(line * words_ * 64 + value);
    if (enters ? copies++ > 0 : --copies > 0) return;
    const auto word = static_cast<std::int32_t>(value / 64);
    u64& bits = set(line)[word];
    Window& own = window(line);
    const bool opens_or_shuts = word < own.once_full && ~(bits | u64{1} << value % 64) == 0;
    if (opens_or_shuts) own.holes += enters ? -1 : 1;
    if (enters) {
      if (own.holes == 0) use(line).full = std::max(use(line).full, own.once_full);
      insert(line, value);
      own.once_full = std::max(own.once_full, use(line).full);
    } else {
      bits &= ~(u64{1} << value % 64);
      use(line).full = std::min(use(line).full, word);
    }
  }

 private:
  [[nodiscard]] bool is_interleaved() const { return back_.rows > 0 || back_.places > 1; }
  [[nodiscard]] Number lines() const { return Number(std::max<i64>(back_.rows, 1)) * around_; }

  Back back_;
  i64 around_;
  i64 words_;
  Zeros<u64> sets_;
  Zeros<Use> used_;
  Zeros<Window> windows_;
  Zeros<std::uint32_t> counts_;
  i64 pitch_;
};

}  // namespace lastmove
