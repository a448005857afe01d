#include "queries/advice.hpp"

#include <algorithm>

#include "game/ties.hpp"

namespace lastmove {

bool Adviser::for_each_next(const State& state, int mover, VisitTurn visit) {
  if (!state.is_piles() || instance_.kind.scores || !std::ranges::all_of(state.numbers(), &Number::is_small))
    return for_each_turn(instance_, state, mover, budget_, visit);
  MachineFields words{};
  stepper_.encode(state.numbers(), words.data());
  if (stepper_.ending(words.data(), mover) != nullptr) return true;
  return std::ranges::all_of(stepper_.moves(mover), [&](const FastMove& move) {
    return stepper_.for_each_result(move, words, [&](const MachineFields& next) {
      budget_.spend(5);
      return visit({instance_, stepper_.decode(next.data())}, move.source->order, 0);
    });
  });
}

Option Adviser::option_of(const State& next, int order, const Number& points, int mover) {
  const int later = instance_.after(mover);
  Verdict verdict = oracle_.judge(next, later);
  if (verdict.score)
    verdict = Verdict::with_score(instance_, *verdict.score + points * instance_.sign(mover, later), later);
  return {next, std::move(verdict), order, points};
}

bool Adviser::is_better(const Option& a, const Option& b, int mover) const {
  if (a.verdict.score != b.verdict.score)
    return (a.verdict.score > b.verdict.score) == instance_.are_allies(mover, instance_.after(mover));
  if (!instance_.two_sides()) {
    const auto key = [&](const Option& x) {
      return tie_key(instance_, mover, x.verdict.losers, stones(instance_, x.next), x.order);
    };
    return key(a) == key(b) ? a.next < b.next : key(a) < key(b);
  }
  const auto worth = [&](const Option& x) {
    return x.verdict.losers == 0 ? 1 : (x.verdict.outcome(mover) == Outcome::Loss ? 0 : 2);
  };
  if (worth(a) != worth(b)) return worth(a) > worth(b);
  const bool hurry = worth(a) > 0;
  if (a.verdict.rank && b.verdict.rank) {
    if (a.verdict.rank != b.verdict.rank) return (a.verdict.rank < b.verdict.rank) == hurry;
  } else if (a.verdict.depth && b.verdict.depth && a.verdict.depth != b.verdict.depth) {
    return (a.verdict.depth < b.verdict.depth) == hurry;
  }
  const Number gap = stones(instance_, a.next) - stones(instance_, b.next);
  return gap != 0 ? (gap < 0) == hurry : std::tie(a.order, a.next) < std::tie(b.order, b.next);
}

void Adviser::advise(const State& state, int mover, std::size_t most_listed, Advice& advice) {
  constexpr std::size_t kMostWinning = 100'000;
  // A tie rule or a score compares all the moves, so the best of only some of them says nothing.
  const bool any_win_will_do = instance_.two_sides() && !instance_.kind.scores;
  const bool loses = any_win_will_do && oracle_.judge(state, mover).outcome(mover) == Outcome::Loss;
  std::optional<Option> best_so_far;
  std::optional<Option>& best = any_win_will_do ? advice.best : best_so_far;
  const auto consider = [&](const State& next, int order, const Number& points = 0) {
    Option option = option_of(next, order, points, mover);
    if (option.verdict.outcome(mover) == Outcome::Win) advice.winning.push_back(next);
    if (option.verdict.known && (!best || is_better(option, *best, mover))) best = option;
    return option;
  };
  const Shortlist shortlist = oracle_.shortlist(state, mover);
  for (const auto& [next, order] : shortlist.moves) consider(next, order);
  if (shortlist.is_enough) advice.best = best;
  const bool known_already = loses || (shortlist.is_enough && instance_.two_players());
  advice.all_listed = false;
  advice.all_judged = known_already;
  bool all_known = true;
  std::size_t seen = 0;
  const bool finished = for_each_next(state, mover, [&](const State& next, int order, const Number& points) {
    Option option = consider(next, order, points);
    all_known = all_known && option.verdict.known;
    if (++seen <= most_listed) advice.options.push_back(std::move(option));
    return advice.winning.size() < kMostWinning &&
           ((!known_already && !shortlist.is_enough) || seen <= std::max<std::size_t>(most_listed, 1000));
  });
  advice.all_listed = finished && seen <= most_listed;
  advice.all_judged = known_already || (finished && all_known);
  if (!any_win_will_do && advice.all_judged) advice.best = best;
}

void finish(Advice& advice) {
  std::ranges::stable_sort(advice.options, [](const Option& a, const Option& b) {
    return std::tie(a.next, b.points) < std::tie(b.next, a.points);
  });
  advice.options.erase(std::ranges::unique(advice.options, {}, &Option::next).begin(), advice.options.end());
  std::ranges::sort(advice.winning);
  advice.winning.erase(std::ranges::unique(advice.winning).begin(), advice.winning.end());
}

}  // namespace lastmove
