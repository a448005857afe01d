// The text of `solve --at`: a position explained by its moves.
#include <fmt/format.h>

#include <algorithm>

#include "lastmove/lastmove.hpp"
#include "present/words.hpp"
#include "solve/position.hpp"

namespace lastmove {
namespace {

void write_answer(Page& page, const PositionSolution& solution) {
  const auto& [instance, state, mover, verdict, advice, heap_values, by_theorem, by_period] = *solution.working;
  const std::string& name = instance.seats[mover].name;
  std::string result = result_words(instance, verdict);
  if (instance.players() == 2 && verdict.outcome(mover) == Outcome::Win) result = name + " wins";
  if (verdict.outcome(mover) == Outcome::Draw) result += ": with best play the game never ends";
  page.section("Answer");
  page.say(page.paint(fmt::format("At {}, with {} to move, {}.", position_words(instance, state), name, result),
                      Page::Tone::Bold));
  if (!verdict.known) return page.say(to_text(solution.stopped_by.value_or(Stop::Work)));
  if (advice.best && verdict.outcome(mover) != Outcome::Loss) {
    page.say(fmt::format("Best play: {}.", move_words(instance, state, advice.best->next)));
  }
  if (verdict.depth > 0) {
    page.say(fmt::format("The game lasts {}, if the winner hurries and the loser delays.",
                         counted(verdict.depth.value_or(0), "more move")));
  }
  if (verdict.grundy) page.say(fmt::format("Its Grundy value is {}.", grouped(*verdict.grundy)));
  if (by_theorem) return page.say("Proved, by a theorem for all sizes, which `prove` shows.");
  page.say(by_period ? "Proved: the results repeat, and `solve` without --at shows why."
                     : "Proved, by working backwards from the end of the game.");
}

void write_options(Page& page, const PositionWorking& work) {
  constexpr std::size_t kMostShown = 16;
  const Instance& instance = work.instance;
  std::vector<const Option*> shown;
  for (const Option& option : work.advice.options) shown.push_back(&option);
  const auto& best_option = work.advice.best;
  if (best_option && !std::ranges::binary_search(work.advice.options, best_option->next, {}, &Option::next))
    shown.insert(shown.begin(), &*best_option);
  if (shown.size() > kMostShown) {
    std::ranges::stable_partition(
        shown, [&](const Option* option) { return option->verdict.outcome(work.mover) == Outcome::Win; });
    shown.resize(kMostShown);
  }
  std::vector<Cells> lines;
  for (const Option* option : shown) {
    const Verdict& verdict = option->verdict;
    std::string result = result_words(instance, verdict);
    if (instance.players() == 2 && verdict.losers != 0) {
      result = instance.seats[work.mover].name + (verdict.outcome(work.mover) == Outcome::Win ? " wins" : " loses");
    }
    if (verdict.depth) result += *verdict.depth == 0 ? " at once" : " after " + counted(*verdict.depth, "more move");
    const bool best =
        work.advice.best && work.advice.best->next == option->next && work.verdict.outcome(work.mover) != Outcome::Loss;
    lines.push_back({move_words(instance, work.state, option->next),
                     best ? page.paint(result + "  ← best", Page::Tone::Good) : result});
  }
  if (lines.empty()) return;
  page.section(instance.seats[work.mover].name + "'s moves");
  page.list(lines);
  if (!work.advice.all_listed) {
    page.say("… and many more.");
  } else if (work.advice.options.size() > kMostShown) {
    page.say(fmt::format("… and {} more; --json lists them all.", work.advice.options.size() - kMostShown));
  }
}

}  // namespace

std::string to_text(const PositionSolution& solution, const Style& style) {
  const PositionWorking& work = *solution.working;
  Page page(style);
  read_back(page, *work.instance.game, work.instance.bindings);
  write_answer(page, solution);
  if (work.verdict.known) {
    page.section("Why");
    if (work.heap_values.size() > 1 && work.heap_values.size() <= 20) {
      std::vector<std::string> values;
      std::ranges::transform(work.heap_values, std::back_inserter(values), grouped);
      page.say(
          fmt::format("The heaps have Grundy values {}. Added in binary without carrying (xor) they give {}, and the "
                      "mover loses exactly when that is 0.",
                      joined(values, "and"), grouped(work.verdict.grundy.value_or(0))));
    }
    page.say(reason_words(work.instance, work.state, work.mover, work.verdict, work.advice));
  }
  write_options(page, work);
  return page.take();
}

}  // namespace lastmove
