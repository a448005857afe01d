// The turns in a bag of heaps: which heaps are picked, and what is left. Sizes are exact numbers or machine words.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "game/moves.hpp"

namespace lastmove {

/// The values of kPositionWords.
template <class Total>
using Measures = std::array<Total, kFirstPick>;

/// `heaps` are sorted, and none is empty.
template <class Total, class Sizes>
Measures<Total> measures_of(const Sizes& heaps) {
  if (heaps.empty()) return {};
  return {std::ssize(heaps), std::accumulate(heaps.begin(), heaps.end(), Total()), heaps.back(), heaps.front()};
}

/// Visits all that the mover's moves can put in the place of just these heaps, which are sorted.
bool for_each_replacement(const Instance& instance, const Fields& picked, const Measures<Number>& position, int mover,
                          Budget& budget, VisitPlay visit);

/// Goes through the turns from one position. Of those that differ only by an exchange of equal heaps, it makes one.
template <class Size>
class HeapTurns {
 public:
  using Sizes = std::vector<Size>;
  /// Gets some heaps, and returns false to stop.
  using Visit = FunctionRef<bool(const Sizes& heaps, const Move& move, const Number& points)>;
  /// As for_each_replacement, and always in the same order.
  using Replace = FunctionRef<bool(const Sizes& picked, Visit visit)>;

  HeapTurns(const Instance& instance, Budget& budget)
      : instance_(instance), budget_(budget), keeps_empty_(keeps_empty_heaps(instance, budget)) {
    for (const Seat& seat : instance.seats) {
      for (const Move& move : seat.moves) picks_.at(move.picks) = true;
    }
  }

  [[nodiscard]] bool keeps_empty() const { return keeps_empty_; }

  /// Visits the heaps after each turn, sorted. Returns false if `visit` did.
  bool for_each(const Sizes& heaps, Replace replace, Visit visit) {
    places_.clear();
    added_.clear();
    const Walk walk{heaps, replace, visit};
    if (!choose(walk, 0, 0, 0)) return false;
    for (int picks = 2; picks <= kMostPicks; ++picks) {
      if (picks_.at(picks) && !pick(walk, picks)) return false;
    }
    return true;
  }

 private:
  struct Walk {
    const Sizes& heaps;
    Replace replace;
    Visit visit;
  };

  /// Adds one more heap, from `first` on, to those that the turn moves in. An equal heap just before it took its
  /// `least_way`-th way, so earlier ways would only repeat a turn.
  bool choose(const Walk& walk, int first, i64 least_way, const Number& points) {
    const int chosen = count(places_);
    Sizes picked(1);
    for (int place = first; place < count(walk.heaps); ++place) {
      if (count(walk.heaps) - place < instance_.fewest_chosen - chosen) break;
      if (place > first && walk.heaps[place] == walk.heaps[place - 1]) continue;
      const i64 skipped = place > 0 && walk.heaps[place] == walk.heaps[place - 1] ? least_way : 0;
      i64 way = 0;
      picked[0] = walk.heaps[place];
      places_.push_back(place);
      const bool more = walk.replace(picked, [&](const Sizes& parts, const Move& move, const Number& gain) {
        if (way++ < skipped) return true;
        added_.insert(added_.end(), parts.begin(), parts.end());
        const bool goes_on = (chosen + 1 < instance_.fewest_chosen || offer(walk, move, points + gain)) &&
                             (chosen + 1 == instance_.most_chosen || choose(walk, place + 1, way - 1, points + gain));
        added_.resize(added_.size() - parts.size());
        return goes_on;
      });
      places_.pop_back();
      if (!more) return false;
    }
    return true;
  }

  /// Picks heaps until there are `picks` of them, for a move that replaces them all.
  bool pick(const Walk& walk, int picks) {
    if (count(places_) == picks) {
      picked_.clear();
      for (const int place : places_) picked_.push_back(walk.heaps[place]);
      return walk.replace(picked_, [&](const Sizes& parts, const Move& move, const Number& points) {
        added_ = parts;
        return offer(walk, move, points);
      });
    }
    const int first = places_.empty() ? 0 : places_.back() + 1;
    for (int place = first; place < count(walk.heaps); ++place) {
      if (place > first && walk.heaps[place] == walk.heaps[place - 1]) continue;
      budget_.spend();
      places_.push_back(place);
      const bool more = pick(walk, picks);
      places_.pop_back();
      if (!more) return false;
    }
    return true;
  }

  bool offer(const Walk& walk, const Move& move, const Number& points) {
    budget_.spend(4 + std::ssize(walk.heaps) / kCopiedInAUnit + std::ssize(added_));
    next_ = walk.heaps;
    for (auto place = places_.rbegin(); place != places_.rend(); ++place) next_.erase(next_.begin() + *place);
    for (const Size& part : added_) {
      if (part != 0 || keeps_empty_) next_.insert(std::ranges::upper_bound(next_, part), part);
    }
    return walk.visit(next_, move, points);
  }

  static constexpr i64 kCopiedInAUnit = std::is_integral_v<Size> ? 8 : 1;

  const Instance& instance_;
  Budget& budget_;
  bool keeps_empty_;
  std::array<bool, kMostPicks + 1> picks_{};  // whether some move picks so many heaps
  std::vector<int> places_;                   // of the heaps that the turn in hand takes away
  Sizes picked_;
  Sizes added_;
  Sizes next_;
};

}  // namespace lastmove
