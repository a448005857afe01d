#include "solvers/splitting/octal_planes.hpp"

#include <algorithm>

namespace lastmove {
namespace {

constexpr i64 kFewestHeapsForPlanes = 2048;
constexpr i64 kMostTakenForPlanes = 256;
constexpr i64 kLeastReach = 4096;
constexpr i64 kPairsForARareHeap = 56;  // that take as long
constexpr std::uint32_t kGreatestBound = 1U << 2 * kBitsInAByte;
constexpr i64 kHeapsInABatch = kPairsAtOnce;
constexpr i64 kPartsInAStretch = 40 * kPairsAtOnce;  // so that it stays in the cache
constexpr i64 kPairsInAUnit = 250;

void want(WantedValues& wanted, std::uint32_t value, unsigned place_bit) {
#pragma GCC unroll 4
  for (int digit = 0; digit < std::ssize(wanted); ++digit) wanted[digit][digit_of(value, digit)] |= place_bit;
}

}  // namespace

/// The values that are sought for one heap. They come in increasing order.
struct OctalPlanes::Search {
  static constexpr unsigned kPlaces = 8;
  struct Place {
    std::uint32_t value = 0;
    std::uint32_t since = 0;  // the turn
  };

  /// With the values that `next` gives. No split gives a value from the bound on, so that is not sought.
  void fill_vacant_places(const auto& next, std::uint32_t turn, std::uint32_t bound) {
    const auto kept = static_cast<std::uint8_t>(~vacant);
    for (auto& figures : wanted) {
      for (std::uint8_t& having : figures) having &= kept;
    }
    std::uint32_t value = next_value;
    for (unsigned left = vacant; left != 0; left &= left - 1, ++value) {
      value = next(value);
      places[std::countr_zero(left)] = {value, turn};
      if (value < bound) want(wanted, value, left & -left);
    }
    next_value = value;
    vacant = 0;
  }

  i64 size = 0;
  std::uint32_t next_value = 0;
  unsigned vacant = (1U << kPlaces) - 1;
  i64 due = 0;  // no value has been sought in all the stretches before this turn
  WantedValues wanted{};
  std::array<Place, kPlaces> places{};
};

bool OctalPlanes::is_worth_it() const {
  const i64 heaps = std::ssize(space_.values);
  const auto suits = [](const SparseSpace::Digit& split) {
    return split.digit < OctalCode::kUnequalHeaps && split.taken <= kMostTakenForPlanes;
  };
  return !space_.splits.empty() && std::ranges::all_of(space_.splits, suits) && heaps >= kFewestHeapsForPlanes &&
         space_.bound <= kGreatestBound &&
         i64{space_.bound} * std::min(2 * heaps - entered_, 8 * best_reach()) / 8 < budget_.free_memory();
}

i64 OctalPlanes::best_reach() const {
  const i64 half = std::ssize(space_.values) / 2 + kSumsInABlock;
  const auto cost = [&](i64 reach) {
    return reach >= half ? half : reach + kPairsForARareHeap * std::ssize(space_.rare_above(reach));
  };
  i64 best = kLeastReach;
  for (i64 reach = best; reach < 2 * half; reach *= 2) best = cost(reach) < cost(best) ? reach : best;
  return best;
}

void OctalPlanes::make_room(i64 heaps) {
  if (heaps <= room_) return;
  room_ = 2 * heaps;
  charge_.set(4 * room_);
  entered_ = 1;
  forwards_.fill(std::vector<CacheLine>(room_ / 64 + 1));
  backwards_.fill(std::vector<std::uint8_t>(room_ + 1, kNoValue));
}

void OctalPlanes::enter_known_heaps() {
  for (; entered_ < std::ssize(space_.values); ++entered_) {
    for (const int byte : {0, 1}) {
      const auto part = byte_of(space_.values[entered_], byte);
      forwards_[byte][(entered_ - 1) / 64].bytes[(entered_ - 1) % 64] = backwards_[byte][room_ - entered_] = part;
    }
  }
}

/// Among the splits of each heap whose one part is in this stretch of sizes.
void OctalPlanes::seek(std::span<Search> searches, i64 parts_before, i64 parts) const {
  const ByteLists ones{forwards_[0][parts_before / 64].bytes.data(), forwards_[1][parts_before / 64].bytes.data()};
  std::vector<XorLookup> lookups(searches.size());
  for (const SparseSpace::Digit& split : space_.splits) {
    std::ranges::transform(searches, lookups.begin(), [&](Search& search) {
      const i64 other = room_ - (search.size - split.taken - parts_before - 1);
      return XorLookup{{&backwards_[0][other], &backwards_[1][other]}, &search.wanted, &search.vacant};
    });
    find_xors(ones, parts, lookups, space_.bound);
  }
}

/// Adds what it costs to `pairs`.
bool OctalPlanes::is_reached_by_larger_parts(i64 n, Value value, i64& pairs) const {
  if (2 * reach_ >= n || value >= space_.bound) return false;
  const Value* values = space_.values.data();
  return std::ranges::any_of(space_.splits, [&](const SparseSpace::Digit& split) {
    const i64 stones = n - split.taken;
    if (space_.parity[value] != space_.mixed_parity(n)) {
      const i64 tried = find_split(values, stones, reach_, SparseSpace::end_of_parts(split, n), value);
      pairs += 4 * (tried < 0 ? stones / 2 : tried);
      return tried >= 0;
    }
    const std::span rares = space_.rare_above(reach_);
    pairs += kPairsForARareHeap * std::ssize(rares);
    return std::ranges::any_of(rares, [&](const SparseSpace::Rare& rare) {
      return rare.size < stones && (values[stones - rare.size] ^ rare.value) == value;
    });
  });
}

/// To the least values that no split into known heaps gives. The searches go round the sizes together, and a value that
/// is found gives its place to the next, from where they are.
i64 OctalPlanes::raise_guesses(std::span<Guess> guesses, Share share) const {
  const i64 groups = std::min(guesses.back().size / 2 / kPairsAtOnce + 1, reach_ / kPairsAtOnce);
  const i64 stretches = groups * kPairsAtOnce / kPartsInAStretch + 1;
  std::vector<Search> searches;
  for (i64 i = share.first; i < std::ssize(guesses); i += share.step)
    searches.push_back({guesses[i].size, guesses[i].value});
  i64 pairs = 0;
  const auto is_over = [&](Search& search, std::uint32_t turn) {
    for (;;) {
      search.fill_vacant_places(rows_.unmarked(search.size), turn, space_.bound);
      if (turn < search.due) return false;
      const auto least = std::ranges::min_element(search.places, {}, &Search::Place::value);
      guesses[search.size - guesses[0].size].value = least->value;
      search.due = least->since + stretches;
      if (turn < search.due) return false;
      if (!is_reached_by_larger_parts(search.size, least->value, pairs)) return true;
      search.vacant = 1U << (least - search.places.begin());
    }
  };
  for (std::uint32_t turn = 0; !searches.empty(); ++turn) {
    for (std::size_t i = searches.size(); i-- > 0;) {
      if (!is_over(searches[i], turn)) continue;
      searches[i] = searches.back();
      searches.pop_back();
    }
    const i64 first = turn % stretches * groups / stretches * kPairsAtOnce;
    const i64 parts = (turn % stretches + 1) * groups / stretches * kPairsAtOnce - first;
    seek(searches, first, parts);
    pairs += std::ssize(searches) * std::ssize(space_.splits) * parts;
  }
  return pairs / kPairsInAUnit;
}

/// By a move that its search could not see: one without a split, or one that leaves a heap of the batch.
bool OctalPlanes::is_reached_in_the_batch(const Guess& guess) {
  space_.mark_takes(guess.size, seen_);
  Search search{.size = guess.size, .vacant = 0};
  if (guess.value < space_.bound) want(search.wanted, guess.value, 1);
  seek({&search, 1}, 0, kHeapsInABatch);
  return seen_[guess.value] != 0 || search.vacant != 0;
}

/// Returns false if it stopped at a value that raised the bound.
bool OctalPlanes::add_batch(i64 end) {
  const i64 first = std::ssize(space_.values);
  const Value bound = space_.bound;
  rows_.turn_to(first, end);
  std::vector<Guess> guesses;
  for (i64 n = first; n < end; ++n) guesses.push_back({n});
  const i64 least_work = (end - first) * std::ssize(space_.splits) * std::min(first / 2, reach_) / kPairsInAUnit;
  share_out(threads_for(least_work, budget_), budget_, [&](Share share) { return raise_guesses(guesses, share); });
  for (Guess& guess : guesses) {
    while (is_reached_in_the_batch(guess)) {
      ++guess.value;
      budget_.spend(raise_guesses({&guess, 1}, {}));
    }
    space_.append(guess.value);
    if (space_.bound != bound) return false;
    enter_known_heaps();
    budget_.spend(20 + bound / 16);
  }
  return true;
}

void OctalPlanes::add_values(i64 target) {
  reach_ = best_reach();
  const i64 end = std::min(target, rows_.mark_block(2 * reach_));
  make_room(end);
  enter_known_heaps();
  while (entered_ < end && add_batch(std::min(entered_ + kHeapsInABatch, end))) {
  }
}

}  // namespace lastmove
