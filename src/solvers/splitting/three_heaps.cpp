#include "solvers/splitting/three_heaps.hpp"

#include <algorithm>
#include <bit>

#include "base/parallel.hpp"

namespace lastmove {
namespace {

constexpr i64 kValuesInAWord = 64;
constexpr i64 kWordsAtOnce = 16;
constexpr i64 kSplitsInAFirstRound = 96;
constexpr i64 kKnownForEachSizeAhead = 32;
constexpr i64 kMostSizesForAThread = 64;
constexpr i64 kStepsInAUnit = 12;

void insert(std::vector<u64>& set, std::size_t value) {
  set[value / kValuesInAWord] |= u64{1} << value % kValuesInAWord;
}

void join(std::vector<u64>& set, const std::vector<u64>& more) {
  for (std::size_t word = 0; word < more.size(); ++word) set[word] |= more[word];
}

/// In the kWordsAtOnce from `first` on.
std::optional<i64> first_gap(std::span<const u64> set, i64 first) {
  for (i64 word = first; word < std::min<i64>(first + kWordsAtOnce, std::ssize(set)); ++word) {
    if (~set[word] != 0) return word * kValuesInAWord + std::countr_one(set[word]);
  }
  return std::nullopt;
}

/// Some words of a set that are not yet full. An xor moves whole words, and bits within them. Sets that need the same
/// second step are joined before it.
class OpenWords {
 public:
  OpenWords(std::span<const u64> set, i64 first, i64 end) {
    for (i64 word = first; word < end; ++word) {
      if (~set[word] != 0) words_[size_++] = static_cast<std::uint32_t>(word);
    }
    std::fill_n(by_low_digits_.begin(), kValuesInAWord * size_, 0);
  }

  [[nodiscard]] int size() const { return size_; }

  void add_xored(std::span<const u64> members, std::uint32_t value) {
    u64* joined = &by_low_digits_[value % kValuesInAWord * size_];
    for (int i = 0; i < size_; ++i) {
      if (const std::size_t word = words_[i] ^ value / kValuesInAWord; word < members.size())
        joined[i] |= members[word];
    }
  }

  /// The upper half of the groups is xored with its highest digit, and joins the lower half; and so on.
  void empty_into(std::span<u64> set) {
    u64 low = (u64{1} << 32) - 1;
    for (int half = 32; half > 0; half /= 2, low ^= low << half) {
      const u64* upper = &by_low_digits_[half * size_];
      for (int i = 0; i < half * size_; ++i) by_low_digits_[i] |= (upper[i] & low) << half | (upper[i] >> half & low);
    }
    for (int i = 0; i < size_; ++i) set[words_[i]] |= by_low_digits_[i];
  }

 private:
  int size_ = 0;
  std::array<std::uint32_t, kWordsAtOnce> words_{};
  std::array<u64, kValuesInAWord * kWordsAtOnce> by_low_digits_;
};

}  // namespace

void ThreeHeapSolver::add_value() {
  const i64 size = std::ssize(values_);
  charge_.add(64 + 8 * words_);
  if (ahead_.empty()) look_ahead();
  const Smallest all{1, size};
  const Smallest unseen = ahead_.empty() ? all : Smallest{1, size - known_ahead_ + 1};
  Ahead known;
  if (!ahead_.empty()) {
    known = std::move(ahead_.front());
    ahead_.pop_front();
  }
  of_two_.push_back(values_of_two(size, unseen));
  join(of_two_.back(), known.two);
  known.reached.resize(words_ + 1);  // the last stays empty
  add_fewer_than_three(known.reached, size);
  i64 steps = unseen.end + words_ * std::ssize(code_.digits);
  std::optional<i64> value;
  for (i64 word = 0; !value; word += kWordsAtOnce) {
    const bool is_searched = std::min(word + kWordsAtOnce, words_) <= known.words_searched;
    steps += add_threes(known.reached, size, word, is_searched ? unseen : all);
    value = first_gap(known.reached, word);
  }
  values_.push_back(static_cast<std::uint32_t>(*value));
  while (words_ * kValuesInAWord <= *value) words_ *= 2;
  budget_.spend(1 + steps / kStepsInAUnit);
}

/// Nearly all the splits of the next sizes are into heaps that are already known, so threads can share those.
void ThreeHeapSolver::look_ahead() {
  const i64 known = known_ahead_ = std::ssize(values_);
  const i64 sizes = known / kKnownForEachSizeAhead;
  const int threads = threads_for(sizes * known / kStepsInAUnit, budget_);
  if (threads == 1) return;
  ahead_.resize(std::min(sizes, threads * kMostSizesForAThread));
  const auto for_each_size = [&](auto job) {
    share_out(threads, budget_, [&](Share share) {
      i64 steps = 0;
      for (i64 i = share.first; i < std::ssize(ahead_); i += share.step)
        steps += job(ahead_[i], known + i, {i + 1, known});
      return steps / kStepsInAUnit;
    });
  };
  for_each_size([&](Ahead& ahead, i64 size, Smallest smallest) {
    ahead.two = values_of_two(size, smallest);
    return size;
  });
  for_each_size([&](Ahead& ahead, i64 size, Smallest smallest) {
    ahead.reached.resize(words_ + 1);
    add_fewer_than_three(ahead.reached, size);
    for (i64 word = 0, steps = 0;; word += kWordsAtOnce) {
      steps += add_threes(ahead.reached, size, word, smallest);
      ahead.words_searched = std::min(word + kWordsAtOnce, words_);
      if (first_gap(ahead.reached, word)) return steps;
    }
  });
}

ThreeHeapSolver::ValueSet ThreeHeapSolver::values_of_two(i64 total, Smallest smallest) const {
  ValueSet set(words_);
  for (i64 small = smallest.first; small < std::min(smallest.end, total / 2 + 1); ++small)
    insert(set, values_[small] ^ values_[total - small]);
  return set;
}

/// As far as they are known.
void ThreeHeapSolver::add_fewer_than_three(ValueSet& reached, i64 size) const {
  for (i64 taken = 0; taken <= size && taken < std::ssize(code_.digits); ++taken) {
    const i64 rest = size - taken;
    if (rest == 0 && code_.allows(taken, 0)) insert(reached, 0);
    if (rest > 0 && rest < std::ssize(values_) && code_.allows(taken, 1)) insert(reached, values_[rest]);
    if (code_.allows(taken, 2))
      join(reached, rest < std::ssize(of_two_) ? of_two_[rest] : ahead_[rest - known_ahead_].two);
  }
}

/// In kWordsAtOnce words. Each round takes twice as many splits, spread evenly over the sizes. Returns its steps.
i64 ThreeHeapSolver::add_threes(ValueSet& reached, i64 size, i64 first_word, Smallest smallest) const {
  const i64 stride = std::min(smallest.end, size / 3) / kSplitsInAFirstRound | 1;
  i64 steps = 0;
  for (i64 offset = 0; offset < stride;) {
    OpenWords open(reached, first_word, std::min(first_word + kWordsAtOnce, words_));
    if (open.size() == 0) break;
    i64 splits = 2 * kValuesInAWord;
    for (const i64 round_end = std::min(2 * offset + 1, stride); offset < round_end; ++offset) {
      for (i64 taken = 0; taken < std::ssize(code_.digits); ++taken) {
        const i64 total = size - taken;
        const i64 end = code_.allows(taken, 3) ? std::min(smallest.end, total / 3 + 1) : 0;
        for (i64 small = smallest.first + offset; small < end; small += stride, ++splits)
          open.add_xored(of_two_[total - small], values_[small]);
      }
    }
    open.empty_into(reached);
    steps += splits * (2 + open.size());
  }
  return steps;
}

}  // namespace lastmove
