// Moves of 64 or more are whole-word shifts. Shorter ones depend on sizes in the word being made, and go eight sizes
// at a time through a table, as a CRC does: the wins known so far give the losses and the wins that those cause.
#include "solvers/subtraction/stream.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace lastmove {

constexpr i64 kWordsBeforeATable =
    2'000;  // setting one up costs as much as these, which a sweep would pay for each game

struct SubtractionStream::Rules {
  struct Mover {
    u64 near = 0;             // bit t for each amount t below 64
    std::vector<i64> shifts;  // two players: amounts from 64 on; otherwise all amounts, the preferred first
    Amounts ranges;           // two players: runs of at least 64 amounts, from 64 on
    i64 stuck_below = 0;
  };
  struct Entry {
    std::array<u64, 2> wins;  // from 8 sizes on
    std::array<std::uint8_t, 2> losses;
    bool ready;
  };

  Rules(const Subtraction& subtraction, Budget& budget)
      : players(subtraction.players()), misere(subtraction.misere), ties(subtraction.ties), charge(budget) {
    for (const Amounts& set : subtraction.sets) {
      Mover& mover = movers.emplace_back();
      mover.stuck_below = set.empty() ? std::numeric_limits<i64>::max() : set[0].first;
      for (auto [first, last] : set) {
        for (; players == 2 && first < 64 && first <= last; ++first) mover.near |= u64{1} << first;
        if (players == 2 && last - first >= 63) {
          mover.ranges.emplace_back(first, last);
          continue;
        }
        charge.add(16 * (last - first + 1));
        for (; first <= last; ++first) mover.shifts.push_back(first);
      }
      if (ties != Ties::Smallest) std::ranges::reverse(mover.shifts);
      work += 1 + (std::ssize(mover.shifts) + std::ssize(mover.ranges)) * (players == 2 ? 1 : 4 * players) / 6;
    }
    if (!subtraction.two_alike()) return;
    for (unsigned byte = 0; byte < 256; ++byte) {
      const Entry entry = work_out(byte, byte);
      alike_wins[byte] = entry.wins[0];
      alike_losses[byte] = entry.losses[0];
    }
  }

  [[nodiscard]] Entry work_out(u64 first_wins, u64 second_wins) const {
    Entry entry{.wins = {first_wins, second_wins}, .ready = true};
    for (int size = 0; size < 8; ++size) {
      const std::array<u64, 2> loses{~entry.wins[0] & 1, ~entry.wins[1] & 1};
      for (const int mover : {0, 1}) {
        entry.losses[mover] |= static_cast<std::uint8_t>(loses[mover] << size);
        entry.wins[mover] = (entry.wins[mover] | (movers[mover].near & -loses[1 - mover])) >> 1;
      }
    }
    return entry;
  }

  int players;
  bool misere;
  Ties ties;
  Budget::Charge charge;
  i64 work = 0;  // for one word
  std::vector<Mover> movers;
  std::array<u64, 256> alike_wins{};
  std::array<std::uint8_t, 256> alike_losses{};
  i64 words_filled = 0;
  std::unique_ptr<Entry, decltype(&std::free)> table{nullptr, &std::free};
};

SubtractionStream::SubtractionStream(const Subtraction& game, Budget& budget)
    : rules_(std::make_shared<Rules>(game, budget)),
      budget_(&budget),
      charge_(budget),
      planes_(game.players() != 2 ? game.players() * game.players() : 2 - static_cast<int>(game.two_alike())),
      window_((game.reach() + 63) / 64),
      base_(-window_ - 1) {
  charge_.set(-base_ * planes_ * 8);
  budget.spend(-base_ * planes_);
  words_.resize(-base_ * planes_);
  for (int mover = 0; mover < 2 && game.players() == 2; ++mover)
    won_until_[mover].resize(rules_->movers[mover].ranges.size());
}

SubtractionStream::SubtractionStream(const SubtractionStream& other, WithoutWords)
    : rules_(other.rules_),
      budget_(other.budget_),
      charge_(*other.budget_, (other.window_ + 1) * other.planes_ * 8),
      planes_(other.planes_),
      window_(other.window_),
      base_(other.size() - window_ - 1),
      coming_(other.coming_),
      won_until_(other.won_until_) {}

SubtractionStream SubtractionStream::snapshot() const {
  SubtractionStream copy(*this, WithoutWords{});
  copy.words_.assign(word(copy.base_), word(size()));
  return copy;
}

void SubtractionStream::extend(i64 end) {
  const i64 from = size();
  const i64 batch = std::clamp<i64>(4096 / rules_->work, 1, 1024);
  const i64 to = std::min(end, from + batch);
  budget_->spend((to - from) * rules_->work);
  const i64 capacity = (window_ + window_ / 4 + 1 + batch) * planes_;
  charge_.set(capacity * 8);
  words_.reserve(capacity);
  if ((to - base_) * planes_ > capacity) {
    const i64 dropped = from - window_ - 1 - base_;
    words_.erase(words_.begin(), words_.begin() + dropped * planes_);
    base_ += dropped;
  }
  words_.resize((to - base_) * planes_);
  if (rules_->players != 2) return fill_many(from, to);
  return planes_ == 1 ? fill_alike(from, to) : fill_two(from, to);
}

inline u64 SubtractionStream::far_wins(int mover, i64 index) {
  const Rules::Mover& moves = rules_->movers[mover];
  const int rival = planes_ - 1 - mover;
  const i64 first = index * 64;
  u64 wins = rules_->misere ? low_bits(moves.stuck_below - first) : 0;
  for (const i64 amount : moves.shifts) wins |= bits(rival, first - amount);
  for (std::size_t i = 0; i < moves.ranges.size(); ++i) {
    // A loss that comes within reach wins the rest of this word, and on until the range has passed it.
    const auto [least, most] = moves.ranges[i];
    const u64 entering = bits(rival, first - least);
    wins |= low_bits(won_until_[mover][i] - first) | entering | -entering;
    if (entering != 0) won_until_[mover][i] = first + static_cast<i64>(std::bit_width(entering)) + most - least;
  }
  return wins;
}

void SubtractionStream::fill_alike(i64 from, i64 to) {
  const Rules& rules = *rules_;
  u64 wins = coming_[0];
  for (i64 index = from; index < to; ++index) {
    wins |= far_wins(0, index);
    u64 losses = 0;
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += 8) {
      const auto byte = static_cast<std::uint8_t>(wins);
      losses |= u64{rules.alike_losses[byte]} << shift;
      wins = wins >> 8 | rules.alike_wins[byte];
    }
    words_[index - base_] = losses;
  }
  coming_[0] = wins;
}

void SubtractionStream::fill_two(i64 from, i64 to) {
  rules_->words_filled += to - from;
  if (rules_->words_filled < kWordsBeforeATable)
    return fill_two(from, to, [&](u64 first, u64 second) { return rules_->work_out(first, second); });
  // Zeroed pages cost nothing until touched, and a game meets few of the 65,536 pairs of bytes.
  if (!rules_->table) rules_->table.reset(static_cast<Rules::Entry*>(std::calloc(65536, sizeof(Rules::Entry))));
  if (!rules_->table) throw std::bad_alloc();
  fill_two(from, to, [&, table = rules_->table.get()](u64 first, u64 second) -> const Rules::Entry& {
    Rules::Entry& entry = table[first | second << 8];
    if (!entry.ready) entry = rules_->work_out(first, second);
    return entry;
  });
}

template <class EntryOf>
void SubtractionStream::fill_two(i64 from, i64 to, EntryOf entry_of) {
  auto [first, second] = coming_;
  for (i64 index = from; index < to; ++index) {
    first |= far_wins(0, index);
    second |= far_wins(1, index);
    u64 first_losses = 0;
    u64 second_losses = 0;
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += 8) {
      const Rules::Entry& entry = entry_of(first & 255, second & 255);
      first_losses |= u64{entry.losses[0]} << shift;
      second_losses |= u64{entry.losses[1]} << shift;
      first = first >> 8 | entry.wins[0];
      second = second >> 8 | entry.wins[1];
    }
    words_[2 * (index - base_)] = first_losses;
    words_[2 * (index - base_) + 1] = second_losses;
  }
  coming_ = {first, second};
}

/// One mover's planes of a word, from the next mover's planes as they now stand.
void SubtractionStream::choose(int mover, i64 index, std::vector<u64>& losers) const {
  const int players = rules_->players;
  const Ties ties = rules_->ties;
  const Rules::Mover& moves = rules_->movers[mover];
  const int next = (mover + 1) % players * players;
  const i64 first = index * 64;
  std::ranges::fill(losers, 0);
  u64 doomed = ~u64{0};  // no move so far saves the mover
  for (const i64 amount : moves.shifts) {
    const u64 saves = ~low_bits(amount - first) & ~bits(next + mover, first - amount);
    const u64 counts = ties <= Ties::Smallest ? saves & doomed : ~u64{0};
    for (int x = 0; x < players && counts != 0; ++x) losers[x] |= counts & bits(next + x, first - amount);
    doomed &= ~saves;
  }
  u64 settled = 0;
  for (int i = 1; i < players && (ties == Ties::Next || ties == Ties::Previous); ++i) {
    u64& plane = losers[(mover + (ties == Ties::Next ? i : players - i)) % players];
    plane &= ~settled;
    settled |= plane;
  }
  const u64 blames_previous = rules_->misere ? low_bits(moves.stuck_below - first) : 0;
  losers[mover] = doomed & ~blames_previous;
  losers[(mover + players - 1) % players] |= blames_previous;
}

/// Sizes depend only on smaller ones, so repeating until nothing changes gives the one right word. Each round makes
/// right as many more sizes as the players' least amounts add up to.
void SubtractionStream::fill_many(i64 from, i64 to) {
  const int players = rules_->players;
  std::vector<u64> losers(players);
  for (i64 index = from; index < to; ++index) {
    for (bool changed = true; std::exchange(changed, false);) {
      for (int mover = players - 1; mover >= 0; --mover) {
        choose(mover, index, losers);
        const auto stored = words_.begin() + (index - base_) * planes_ + i64{mover} * players;
        changed = changed || !std::equal(losers.begin(), losers.end(), stored);
        std::ranges::copy(losers, stored);
      }
    }
  }
}

Players SubtractionStream::losers(const Subtraction& game, int planes, const u64* word, int bit, int mover) {
  const int players = game.players();
  if (players == 2) return Verdict::for_mover(mover, (word[mover % planes] >> bit & 1) == 0).losers;
  Players losers = 0;
  for (int x = 0; x < players; ++x) losers |= (word[mover * players + x] >> bit & 1) << x;
  return losers;
}

}  // namespace lastmove
