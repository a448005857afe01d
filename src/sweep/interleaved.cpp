#include "sweep/interleaved.hpp"

#include <algorithm>
#include <bit>
#include <memory>

namespace lastmove {
namespace {

constexpr int kWays = 4;
constexpr int kHistory = 8;  // words
constexpr int kBatch = 32;
constexpr i64 kAnchor = 64 * 5;  // the windows of 128 sizes that end here and just before must lie in the cycle
constexpr int kFilterBits = 15;

u64 bits_at(const u64* words, i64 first) { return funnel(words[first >> 6], words[(first >> 6) + 1], first & 63); }
std::size_t slot_of(u64 word) { return word * 0x9E3779B97F4A7C15 >> (64 - kFilterBits); }

/// One game in progress. As in subtraction_period.cpp, an anchor holds the windows that end at 64 sizes in a row.
/// The first anchor finds the period; a later one only shows that the game settles too late for this kernel.
struct Way {
  std::array<u64, 256> wins;
  std::array<std::uint8_t, 256> losses;
  std::array<std::uint8_t, 1 << kFilterBits> filter;  // set where the last word of an anchored window hashes
  std::array<u64, kHistory + kBatch + 1> words;
  std::array<std::array<u64, kHistory>, 2> anchors;
  std::vector<int> far;
  u64 coming = 0;
  i64 made = 0;  // words
  std::size_t game = 0;
  bool busy = false;

  void start(std::size_t index, const WideMoves& moves) {
    // A byte's first loss decides the rest from a byte with more bits set, which is already filled in.
    wins[255] = losses[255] = 0;
    for (int byte = 254; byte >= 0; --byte) {
      const int loss = std::countr_one(static_cast<unsigned>(byte));
      const auto rest = static_cast<std::uint8_t>(byte | (moves[0] | 1) << loss);
      losses[byte] = losses[rest] | 1 << loss;
      wins[byte] = wins[rest] | moves[0] >> (8 - loss);
    }
    far.clear();
    for (u64 rest = moves[1]; rest != 0; rest &= rest - 1) far.push_back(64 - std::countr_zero(rest));
    filter.fill(0);
    words.fill(0);
    coming = 0;
    made = 0;
    game = index;
    busy = true;
  }

  void set_anchor(int which, const u64* from) {
    std::copy_n(from, kHistory, anchors[which].begin());
    for (int back = 0; back < 64; ++back) filter[slot_of(bits_at(anchors[which].data(), kAnchor - 64 - back))] = 1;
  }

  /// The least phase of an anchor whose window equals the two words that end at `last`.
  [[nodiscard]] int phase(int which, const u64* last, int least) const {
    for (int back = least; back < 64; ++back) {
      if (bits_at(anchors[which].data(), kAnchor - 64 - back) == last[0] &&
          bits_at(anchors[which].data(), kAnchor - 128 - back) == last[-1])
        return back;
    }
    return -1;
  }

  /// Looks through the batch just made.
  void examine(Finding& finding) {
    const u64* batch = words.data() + kHistory;
    if (made == 0) set_anchor(0, batch);
    for (int i = made == 0 ? 4 : 0; i < kBatch; ++i) {
      if (filter[slot_of(batch[i])] == 0) continue;
      const i64 end = 64 * (made + i + 1);
      if (const int back = phase(0, batch + i, end == kAnchor ? 1 : 0); back >= 0)
        return finish(finding, end - kAnchor + back, batch + i - 4, back);
      if (made > 0 && phase(1, batch + i, 0) >= 0) {
        busy = false;
        return;
      }
    }
    made += kBatch;
    if (std::has_single_bit(static_cast<u64>(made))) set_anchor(1, batch + kBatch - kHistory);
    std::copy_n(batch + kBatch - kHistory, kHistory, words.begin());
  }

  /// `later`, from bit `back` on, is the table from size `period` on.
  void finish(Finding& finding, i64 period, const u64* later, int back) {
    busy = false;
    i64 preperiod = 0;
    for (i64 word = 0; word < 4; ++word) {
      const u64 differs = anchors[0][word] ^ bits_at(later, 64 * word + back);
      if (differs != 0) preperiod = 64 * word + static_cast<i64>(std::bit_width(differs));
    }
    if (preperiod <= kAnchor - 63 - 128) finding = {preperiod, period, {.losers = 3, .survivors = 3}};
  }
};

template <int kBusy>
void make_batch(const std::array<Way*, kWays>& ways) {
  std::array<u64, kBusy> wins{};
  for (int k = 0; k < kBusy; ++k) wins[k] = ways[k]->coming;
  for (int i = kHistory; i < kHistory + kBatch; ++i) {
    std::array<std::uint8_t*, kBusy> losses{};
#pragma GCC unroll 4
    for (int k = 0; k < kBusy; ++k) {
      const u64* words = ways[k]->words.data();
      for (const int shift : ways[k]->far)
        wins[k] |= shift == 64 ? words[i - 1] : funnel(words[i - 2], words[i - 1], shift);
      losses[k] = reinterpret_cast<std::uint8_t*>(&ways[k]->words[i]);
    }
#pragma GCC unroll 8
    for (int byte = 0; byte < 8; ++byte) {
#pragma GCC unroll 4
      for (int k = 0; k < kBusy; ++k) {
        const auto known = static_cast<std::uint8_t>(wins[k]);
        losses[k][byte] = ways[k]->losses[known];
        wins[k] = wins[k] >> 8 | ways[k]->wins[known];
      }
    }
  }
  for (int k = 0; k < kBusy; ++k) ways[k]->coming = wins[k];
}

}  // namespace

void solve_interleaved(std::span<const WideMoves> games, i64 most_sizes, const std::atomic<bool>& stop,
                       std::vector<Finding>& findings) {
  static_assert(std::endian::native == std::endian::little, "words are written a byte at a time");
  findings.assign(games.size(), {});
  if (games.empty()) return;
  const auto storage = std::make_unique<std::array<Way, kWays>>();
  for (std::size_t next = 0; !stop.load(std::memory_order_relaxed);) {
    std::array<Way*, kWays> ways{};
    int busy = 0;
    for (Way& way : *storage) {
      if ((!way.busy || 64 * way.made > most_sizes) && next < games.size()) {
        way.start(next, games[next]);
        ++next;
      }
      if (way.busy && 64 * way.made <= most_sizes) ways[busy++] = &way;
    }
    if (busy == 0) return;
    std::array{make_batch<1>, make_batch<2>, make_batch<3>, make_batch<4>}[busy - 1](ways);
    for (int k = 0; k < busy; ++k) ways[k]->examine(findings[ways[k]->game]);
  }
}

}  // namespace lastmove
