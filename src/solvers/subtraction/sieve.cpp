#include "solvers/subtraction/sieve.hpp"

#include <algorithm>
#include <bit>

#include "solvers/bit_rows.hpp"
#include "solvers/subtraction/stream.hpp"

namespace lastmove {
namespace {

static_assert(std::endian::native == std::endian::little, "bitmaps are read at byte offsets");

constexpr i64 kBlockWords = 1024;
constexpr i64 kBlock = kBlockWords * 64;
constexpr i64 kMargin = kBlockWords + 16;  // zero words before a bitmap, which stand for negative numbers
using Block = std::array<u64, kBlockWords + 8>;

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

/// Marks the sums that fall in the block. Shifts with one remainder mod 8 are byte offsets, with one bit shift after.
void mark_sums(const Summands& shifted, const Summands& shifts, i64 start, Block& wins, Budget& budget) {
  std::vector<const char*> sources;
  for (int remainder = 0; remainder < 8; ++remainder) {
    sources.clear();
    for (const i64 shift : shifts.lists[remainder]) {
      if (shift >= start + kBlock) break;
      sources.push_back(reinterpret_cast<const char*>(shifted.bitmap.data() + kMargin) + floor_div(start - shift, 8));
    }
    if (sources.empty()) continue;
    budget.spend(10 * std::ssize(sources));
    alignas(64) Block sum{};
    or_bytes(sum, sources);
    for (i64 word = 0; word < kBlockWords; ++word) wins[word] |= funnel(sum[word], sum[word + 1], (8 - remainder) % 8);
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
    std::vector<i64> short_amounts;  // those that can stay within a block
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
        if (amount < kBlock) mover.short_amounts.push_back(amount);
      }
    }
    return mover;
  }

  void solve_block(i64 start) {
    std::array<Block, 2> wins{};
    for (int layer = 0; layer < layers_; ++layer) {
      const Mover& mover = movers_[layer];
      const Summands& rival_losses = movers_[layers_ - 1 - layer].losses;
      const bool by_amounts = mover.amounts_listed && mover.amounts.total < rival_losses.total;
      mark_sums(by_amounts ? rival_losses : mover.amounts, by_amounts ? mover.amounts : rival_losses, start,
                wins[layer], budget_);
      for (i64 word = 0; word < kBlockWords && misere_; ++word)
        wins[layer][word] |= low_bits(mover.stuck_below - start - 64 * word);
    }
    for (i64 word = 0; word < kBlockWords; ++word) {
      for (u64 open = ~u64{0}; (open &= ~(wins[0][word] & wins[layers_ - 1][word])) != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        for (int layer = 0; layer < layers_; ++layer) {
          if ((wins[layer][word] >> bit & 1) == 0) add_loss(layer, start, 64 * word + bit, wins[layers_ - 1 - layer]);
        }
      }
    }
  }

  void add_loss(int layer, i64 start, i64 offset, Block& rival_wins) {
    const std::vector<i64>& amounts = movers_[layers_ - 1 - layer].short_amounts;
    budget_.spend(1 + std::ssize(amounts) / 16);
    charge_.add(16);
    movers_[layer].losses.add(start + offset, true);
    for (const i64 amount : amounts) {
      const auto win = static_cast<u64>(offset + amount);
      if (win >= kBlock) break;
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
