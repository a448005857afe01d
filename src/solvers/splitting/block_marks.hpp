// What the splits with one part of a fixed size reach, for a block of heaps. octal_blocks.hpp says what numbers are.
#pragma once

#include "solvers/splitting/split_marks.hpp"

namespace lastmove {

inline constexpr std::uint32_t kMostWords = 8;  // in a set; larger values are left to the other methods

struct FixedPart {
  std::uint32_t number;
  std::uint32_t distance;
};

FixedParts grouped_by_value(std::span<const FixedPart> parts);

/// The numbers that some grouped splits reach from each heap of a block. A word is marked only on demand.
class BlockMarks {
 public:
  explicit BlockMarks(const FixedParts& parts) : parts_(parts) {}

  i64 splits_marked = 0;  ///< each counts once for every word

  /// `planes` is at the block's first heap, in the first of planes that are `length` apart.
  void start(const std::uint32_t* planes, i64 length, std::uint32_t used_words) {
    marked_ = 0;
    for (std::uint32_t word = 0; word < kMostWords; ++word)
      sources_[word] = (used_words >> word & 1) != 0 ? planes + word * length : nullptr;
  }
  void mark_below(std::uint32_t word) {
    for (; marked_ < word; ++marked_) {
      mark_splits(parts_, sources_.data(), marked_, marks_[marked_].data());
      splits_marked += std::ssize(parts_.distances);
    }
  }
  [[nodiscard]] std::uint32_t read(std::uint32_t word, i64 heap) const { return marks_[word][heap]; }

 private:
  const FixedParts& parts_;
  std::array<const std::uint32_t*, kMostWords> sources_{};
  std::uint32_t marked_ = 0;
  std::array<std::array<std::uint32_t, kHeapsInABlock>, kMostWords> marks_{};
};

}  // namespace lastmove
