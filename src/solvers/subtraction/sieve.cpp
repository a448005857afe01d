#include "solvers/subtraction/sieve.hpp"

#include <algorithm>
#include <bit>

#include "solvers/bit_rows.hpp"
#include "solvers/subtraction/stream.hpp"

namespace lastmove {
namespace {

static_assert(std::endian::native == std::endian::little, "bitmaps are read at byte offsets");

constexpr i64 kBlockWords = 2048;
constexpr i64 kBlock = kBlockWords * 64;
constexpr i64 kPieceWords = 128;  // of a block; only within a piece does a loss mark its wins one by one
constexpr i64 kPiece = kPieceWords * 64;
constexpr i64 kMargin = kBlockWords + 16;  // zero words before a bitmap, which stand for negative numbers
constexpr i64 kWordsInAUnit = 100;

/// A set of numbers, both as a bitmap and as lists by remainder mod 8.
struct Summands {
  explicit Summands(i64 size) : bitmap(size / 64 + 2 * kMargin) {}
  void add(i64 term, bool listed) {
    bitmap[kMargin + term / 64] |= u64{1} << (term % 64);
    if (listed) lists[term % 8].push_back(term);
    ++total;
  }
  std::vector<u64> bitmap;
  std::array<std::vector<i64>, 8> lists;
  i64 total = 0;
};

/// Marks in `wins`, which begins at `start`, the sums with the shifts from `least` to below `end`. Shifts with one
/// remainder mod 8 are byte offsets, with one bit shift after.
void mark_sums(const Summands& shifted, const Summands& shifts, i64 least, i64 end, i64 start, std::span<u64> wins,
               Budget& budget) {
  const char* zero = reinterpret_cast<const char*>(shifted.bitmap.data() + kMargin);
  std::vector<const char*> sources;
  alignas(64) std::array<u64, kBlockWords + 8> room;
  const std::span sum = std::span(room).first(wins.size() + 8);
  for (int remainder = 0; remainder < 8; ++remainder) {
    const std::vector<i64>& list = shifts.lists[remainder];
    const std::span chosen(std::ranges::lower_bound(list, least), std::ranges::lower_bound(list, end));
    if (chosen.empty()) continue;
    sources.resize(chosen.size());  // upwards in memory, which the processor fetches ahead
    std::ranges::transform(chosen, sources.rbegin(), [&](i64 shift) { return zero + ((start - shift) >> 3); });
    budget.spend(std::ssize(sources) * std::ssize(wins) / kWordsInAUnit);
    std::ranges::fill(sum, 0);
    or_bytes(sum, sources);
    or_shifted(wins.data(), sum.data(), (8 - remainder) % 8, std::ssize(wins));
  }
}

class Sieve final : public Oracle {
 public:
  Sieve(const Subtraction& game, Budget& budget)
      : misere_(game.misere), layers_(game.two_alike() ? 1 : 2), budget_(budget), charge_(budget) {}

  void run(const Subtraction& game, i64 last) {
    const i64 size = (last / kBlock + 1) * kBlock;
    charge_.add(size / 4 * layers_);
    for (int layer = 0; layer < layers_; ++layer) movers_.push_back(prepare(game.sets[layer], size));
    for (i64 start = 0; start < size; start += kBlock) {
      budget_.report(tr_later("Sieving"), static_cast<double>(start), static_cast<double>(size));
      solve_block(start);
      solved_ = std::min(start + kBlock, last + 1);
    }
  }

  Verdict at(const Fields& state, int mover) override {
    if (state[0] >= solved_) return {};
    const i64 n = state[0].small();
    return Verdict::for_mover(mover, (movers_[mover % layers_].losses.bitmap[kMargin + n / 64] >> (n % 64) & 1) == 0);
  }

  bool read_line(const Fields& first, int mover, i64 length, u64* losses) override {
    if (first[0] + length > solved_) return false;
    for (i64 done = 0; done < length; done += 64) {
      const i64 n = first[0].small() + done;
      const u64* low = &movers_[mover % layers_].losses.bitmap[kMargin + n / 64];
      losses[done / 64] = funnel(low[0], low[1], n % 64) & low_bits(length - done);
    }
    return true;
  }

 private:
  struct Mover {
    Summands amounts;
    Summands losses;
    std::vector<i64> short_amounts;  // those that can stay within a piece
    std::vector<u64> wins;           // in the block in hand
    bool amounts_listed = false;
    i64 stuck_below = 0;
  };

  Mover prepare(const Amounts& set, i64 size) {
    Mover mover{.amounts = Summands(size), .losses = Summands(size), .stuck_below = set.empty() ? size : set[0].first};
    i64 total = 0;
    for (const auto& [first, last] : set) total += last - first + 1;
    mover.amounts_listed = total < size / 64 + 1024;
    if (mover.amounts_listed) charge_.add(16 * total);
    for (const auto& [first, last] : set) {
      for (i64 amount = first; amount <= last && amount < size; ++amount) {
        if (amount % 8 == 0) budget_.spend();
        mover.amounts.add(amount, mover.amounts_listed);
        if (amount < kPiece) mover.short_amounts.push_back(amount);
      }
    }
    return mover;
  }

  static std::span<u64> wins_from(Mover& mover, i64 start, i64 words) {
    return std::span(mover.wins).subspan(start % kBlock / 64, words);
  }

  /// Marks so many words from `start` with the wins that lead to the losses found since size `since`.
  void mark_wins(i64 since, i64 start, i64 words) {
    const i64 end = start + 64 * words;
    for (int layer = 0; layer < layers_; ++layer) {
      Mover& mover = movers_[layer];
      const Summands& losses = movers_[layers_ - 1 - layer].losses;
      const std::span wins = wins_from(mover, start, words);
      if (mover.amounts_listed && mover.amounts.total < losses.total)
        mark_sums(losses, mover.amounts, 0, end - since, start, wins, budget_);
      else
        mark_sums(mover.amounts, losses, since, end, start, wins, budget_);
    }
  }

  void solve_block(i64 start) {
    for (Mover& mover : movers_) {
      mover.wins.assign(kBlockWords, 0);
      for (i64 word = 0; word < kBlockWords && misere_; ++word)
        mover.wins[word] = low_bits(mover.stuck_below - start - 64 * word);
    }
    mark_wins(0, start, kBlockWords);
    for (i64 piece = start; piece < start + kBlock; piece += kPiece) {
      mark_wins(start, piece, kPieceWords);
      solve_piece(piece);
    }
  }

  void solve_piece(i64 start) {
    const std::array wins{wins_from(movers_.front(), start, kPieceWords),
                          wins_from(movers_.back(), start, kPieceWords)};
    for (i64 word = 0; word < kPieceWords; ++word) {
      for (u64 open = ~u64{0}; (open &= ~(wins[0][word] & wins[1][word])) != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        for (int layer = 0; layer < layers_; ++layer) {
          if ((wins[layer][word] >> bit & 1) == 0) add_loss(layer, start, 64 * word + bit, wins[1 - layer]);
        }
      }
    }
  }

  void add_loss(int layer, i64 start, i64 offset, std::span<u64> rival_wins) {
    const std::vector<i64>& amounts = movers_[layers_ - 1 - layer].short_amounts;
    budget_.spend(1 + std::ssize(amounts) / 16);
    charge_.add(16);
    movers_[layer].losses.add(start + offset, true);
    for (const i64 amount : amounts) {
      const auto win = static_cast<u64>(offset + amount);
      if (win >= kPiece) break;
      rival_wins[win / 64] |= u64{1} << (win % 64);
    }
  }

  bool misere_;
  int layers_;
  Budget& budget_;
  Budget::Charge charge_;
  std::vector<Mover> movers_;
  i64 solved_ = 0;
};

}  // namespace

std::unique_ptr<Oracle> sieve_table(const Subtraction& game, i64 last, Budget& budget) {
  auto sieve = std::make_unique<Sieve>(game, budget);
  budget.attempt([&] { sieve->run(game, last); });
  return sieve;
}

}  // namespace lastmove
