// The table of a subtraction game, 64 sizes to a word, keeping only as many words as the largest move reaches back.
//
// Bit j of word w is size 64w + j. Each word has several planes:
//   two players:  one for each mover (or one for both), set where the mover loses
//   otherwise:    plane mover * players + x, set where x loses with that mover to play
// Sizes below zero read as zeros, which no move can profit from, so illegal moves need no test.
#pragma once

#include <memory>
#include <vector>

#include "solvers/amounts.hpp"
#include "solvers/bit_rows.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

class SubtractionStream {
 public:
  SubtractionStream(const Subtraction& game, Budget& budget);

  [[nodiscard]] int planes() const { return planes_; }
  /// The words that the largest move spans: this many decide all that follows.
  [[nodiscard]] i64 window() const { return window_; }
  /// The words made so far.
  [[nodiscard]] i64 size() const { return base_ + std::ssize(words_) / planes_; }

  /// Makes words, at most up to word `end`. They can then be read, and so can the window() + 1 words before them.
  void extend(i64 end);
  void skip_to(i64 end) {
    while (size() < end) extend(end);
  }
  /// A copy that has only what is needed to go on.
  [[nodiscard]] SubtractionStream snapshot() const;

  /// All the planes of a word.
  [[nodiscard]] const u64* word(i64 index) const { return words_.data() + (index - base_) * planes_; }
  /// One plane of the 64 sizes from `first` on.
  [[nodiscard]] u64 bits(int plane, i64 first) const {
    const u64* low = word(first >> 6) + plane;
    return (first & 63) == 0 ? *low : funnel(*low, low[planes_], first & 63);
  }

  /// Who loses at bit `bit` of a word.
  static Players losers(const Subtraction& game, int planes, const u64* word, int bit, int mover);

 private:
  struct Rules;
  struct WithoutWords {};
  SubtractionStream(const SubtractionStream& other, WithoutWords);

  u64 far_wins(int mover, i64 index);
  void fill_alike(i64 from, i64 to);
  void fill_two(i64 from, i64 to);
  template <class EntryOf>
  void fill_two(i64 from, i64 to, EntryOf entry_of);
  void fill_many(i64 from, i64 to);
  void choose(int mover, i64 index, std::vector<u64>& losers) const;

  std::shared_ptr<Rules> rules_;
  Budget* budget_;
  Budget::Charge charge_;
  int planes_;
  i64 window_;
  i64 base_;  // the index of the first word kept
  std::vector<u64> words_;
  std::array<u64, 2> coming_{};                // sizes of the next word that a short move already wins
  std::array<std::vector<i64>, 2> won_until_;  // for each long range, the first size that it does not yet win
};

}  // namespace lastmove
