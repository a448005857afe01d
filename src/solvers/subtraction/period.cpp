// The search for two equal windows costs one hash and one look-up for each word of 64 sizes.
//
// Anchors are set at doubling distances. Each stores the hashes of the 64 windows that end at it and at the 63 sizes
// before, so every distance is tried although only windows that end on a word boundary are looked up. A match of
// hashes is then compared bit by bit. The period shows up after at most 2 * preperiod + period sizes.
#include <algorithm>
#include <bit>
#include <bitset>
#include <list>

#include "solvers/subtraction/subtraction.hpp"

namespace lastmove {
namespace {

constexpr u64 kBase = 0x9E3779B97F4A7C15;
constexpr i64 kAnchorBytes = 16 << 20;  // older anchors than this holds are dropped, all but two

template <class Plane>
u64 digest(int planes, Plane plane) {
  u64 sum = 0;
  for (int i = 0; i < planes; ++i) {
    sum = (sum ^ plane(i)) * 0xD6E8FEB86659FD93;
    sum ^= sum >> 32;
  }
  return sum;
}

class PeriodSearch {
 public:
  PeriodSearch(const Subtraction& game, Budget& budget) : game_(game), budget_(budget) {}

  struct Match {
    i64 anchor;    // in words
    i64 distance;  // in sizes
  };

  std::optional<Match> run(SubtractionStream& stream, i64& solved, i64 give_up_at) {
    const i64 window = stream.window();
    const int planes = stream.planes();
    u64 leaving = 1;
    for (i64 i = 0; i < window; ++i) leaving *= kBase;
    i64 next_anchor = stream.size() + window + 1;
    stream.skip_to(next_anchor);
    for (u64 hash = 0; solved <= give_up_at;) {
      if (stream.size() == next_anchor) {
        hash = set_anchor(stream);
        next_anchor *= 2;
        if (const auto match = look_up(stream, stream.size(), hash)) return match;
      }
      const i64 from = stream.size();
      stream.extend(next_anchor);
      const u64* entering = stream.word(from);
      for (i64 end = from + 1, last = stream.size(); end <= last; ++end, entering += planes) {
        hash = hash * kBase + (digest(planes, [&](int i) { return entering[i]; }) -
                               leaving * digest(planes, [&](int i) { return entering[i - window * planes]; }));
        if (!filter_[hash >> 48]) continue;
        if (const auto match = look_up(stream, end, hash)) return match;
      }
      solved = stream.size() * 64;
      budget_.report(tr_later("Looking for the period"), static_cast<double>(solved));
    }
    return std::nullopt;
  }

  /// A stream that has not yet passed word `index`, as near to it as can be had.
  [[nodiscard]] SubtractionStream stream_before(i64 index) const {
    for (const SubtractionStream& anchor : anchors_) {
      if (anchor.size() <= index) return anchor.snapshot();
    }
    return {game_, budget_};
  }

 private:
  struct Entry {
    u64 hash;
    i64 end;  // of the window, in sizes
    const SubtractionStream* anchor;
  };

  u64 set_anchor(const SubtractionStream& stream) {
    const int planes = stream.planes();
    if (anchors_.size() >= 2 && std::ssize(anchors_) * stream.window() * planes * 8 > kAnchorBytes) {
      std::erase_if(entries_, [&](const Entry& entry) { return entry.anchor == &anchors_.back(); });
      anchors_.pop_back();
    }
    anchors_.push_front(stream.snapshot());
    std::array<u64, 64> hashes{};
    for (i64 index = stream.size() - stream.window(); index < stream.size(); ++index) {
      budget_.spend(i64{10} * planes);
      const u64* high = stream.word(index);
      for (unsigned back = 0; back < 64; ++back) {
        const auto plane = [&](int i) { return high[i] << back | high[i - planes] >> 1 >> (63 - back); };
        hashes[back] = hashes[back] * kBase + digest(planes, plane);
      }
    }
    for (int back = 0; back < 64; ++back) {
      entries_.push_back({hashes[back], stream.size() * 64 - back, &anchors_.front()});
      filter_.set(hashes[back] >> 48);
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.hash, -entry.end); });
    return hashes[0];
  }

  [[nodiscard]] std::optional<Match> look_up(const SubtractionStream& stream, i64 end, u64 hash) const {
    for (const Entry& entry : std::ranges::equal_range(entries_, hash, {}, &Entry::hash)) {
      bool equal = entry.end != end * 64;
      for (i64 back = 1; back <= stream.window() && equal; ++back) {
        for (int plane = 0; plane < stream.planes(); ++plane) {
          equal = equal && stream.word(end - back)[plane] == entry.anchor->bits(plane, entry.end - 64 * back);
        }
      }
      if (equal) return Match{entry.anchor->size(), end * 64 - entry.end};
    }
    return std::nullopt;
  }

  const Subtraction& game_;
  Budget& budget_;
  std::list<SubtractionStream> anchors_;  // the newest first
  std::vector<Entry> entries_;            // sorted, the nearest first among equal hashes
  std::bitset<65536> filter_;
};

/// One past the last size that differs from the size `distance` later. None does from the anchor on.
i64 find_preperiod(const PeriodSearch& search, const PeriodSearch::Match& match) {
  SubtractionStream early = search.stream_before(0);
  SubtractionStream late = search.stream_before(match.distance / 64);
  i64 preperiod = 0;
  for (i64 index = 0; index < match.anchor; ++index) {
    if (early.size() <= index) early.extend(match.anchor);
    while (late.size() < index + match.distance / 64 + 2) late.extend(match.anchor + match.distance / 64 + 2);
    u64 differs = 0;
    for (int plane = 0; plane < early.planes(); ++plane) {
      differs |= early.word(index)[plane] ^ late.bits(plane, index * 64 + match.distance);
    }
    if (differs != 0) preperiod = index * 64 + static_cast<i64>(std::bit_width(differs));
  }
  return preperiod;
}

/// Reads one period from `stream`, which is already inside the cycle, or less once nothing more can turn up.
RepeatingBlock read_block(const Subtraction& game, SubtractionStream& stream, i64 period) {
  RepeatingBlock block;
  const int players = game.players();
  const i64 end = stream.size() + period / 64 + 1;
  for (i64 index = stream.size(); index < end; ++index) {
    if (stream.size() <= index) stream.extend(end);
    const u64* word = stream.word(index);
    if (players != 2) {
      for (int plane = 0; plane < stream.planes(); ++plane) {
        if (word[plane] != 0) block.losers |= only(plane % players);
        if (~word[plane] != 0) block.survivors |= only(plane % players);
      }
      continue;
    }
    for (const bool first_loses : {false, true}) {
      for (const bool second_loses : {false, true}) {
        if (((first_loses ? word[0] : ~word[0]) &
             (second_loses ? word[stream.planes() - 1] : ~word[stream.planes() - 1])) == 0)
          continue;
        block.add(std::array{Verdict::for_mover(0, !first_loses).losers, Verdict::for_mover(1, !second_loses).losers});
      }
    }
    if (stream.planes() == 1 || block.owners == 3) break;
  }
  return block;
}

}  // namespace

std::optional<LeastCycle> find_period(const Subtraction& game, Budget& budget, i64& solved, i64 give_up_at) {
  SubtractionStream stream(game, budget);
  Cycle cycle;
  std::optional<PeriodSearch::Match> match;
  {
    PeriodSearch search(game, budget);
    match = search.run(stream, solved, give_up_at);
    if (!match) return std::nullopt;
    cycle = {find_preperiod(search, *match), match->distance};
  }
  // If some of the anchor's 64 windows began before the cycle did, a shorter distance may have been missed.
  if ((match->anchor - stream.window()) * 64 - 63 < cycle.preperiod) {
    match = PeriodSearch(game, budget).run(stream, solved, std::numeric_limits<i64>::max());
    cycle.period = match ? match->distance : cycle.period;
  }
  return LeastCycle{cycle, read_block(game, stream, cycle.period)};
}

}  // namespace lastmove
