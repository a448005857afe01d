// The text of `solve --at`: a position explained by its moves.
#include <fmt/format.h>

#include <algorithm>

#include "queries/position.hpp"
#include "wording/answers.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

void write_answer(Document& document, const PositionSolution& solution) {
  const auto& [instance, state, mover, verdict, advice, heap_values, by_theorem, by_period] = *solution.working;
  const std::string& name = instance.seats[mover].name;
  std::string result = result_words(instance, verdict);
  if (instance.players() == 2 && verdict.outcome(mover) == Outcome::Win) result = name + " wins";
  if (verdict.outcome(mover) == Outcome::Draw) result += ": with best play the game never ends";
  document.section("Answer");
  document.headline(fmt::format("At {}, with {} to move, {}.", position_words(instance, state), name, result));
  if (!verdict.known) return write_stop(document, solution.stopped_by.value_or(Stop::Work));
  if (advice.best && verdict.outcome(mover) != Outcome::Loss) {
    document.say(fmt::format("Best play: {}.", move_words(instance, state, advice.best->next)));
  }
  if (verdict.depth > 0) {
    document.say(fmt::format("The game lasts {}, if the winner hurries and the loser delays.",
                             counted(verdict.depth.value_or(0), "more move")));
  }
  if (verdict.grundy) document.say(fmt::format("Its Grundy value is {}.", grouped(*verdict.grundy)));
  document.say(by_theorem ? "Proved, by a theorem for all sizes."
                          : (by_period ? "Proved, since the results repeat."
                                       : "Proved, by working backwards from the end of the game."));
  if (by_theorem || by_period)
    document.tip(by_theorem ? "`prove` shows the theorem." : "`solve` without --at shows why they do.");
}

void write_options(Document& document, const PositionWorking& work) {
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
  std::vector<Line> lines;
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
                     best ? Entry(result + "  ← best", Tone::Good) : Entry(result)});
  }
  if (lines.empty()) return;
  document.section(instance.seats[work.mover].name + "'s moves");
  document.list(std::move(lines));
  if (!work.advice.all_listed) {
    document.say("… and many more.");
  } else if (work.advice.options.size() > kMostShown) {
    document.say(fmt::format("… and {} more.", work.advice.options.size() - kMostShown));
    document.tip("--json lists them all.");
  }
}

}  // namespace

Document document_of(const PositionSolution& solution) {
  const PositionWorking& work = *solution.working;
  Document document = read_back(*work.instance.game, work.instance.bindings);
  write_answer(document, solution);
  if (work.verdict.known) {
    document.section("Why");
    if (work.heap_values.size() > 1 && work.heap_values.size() <= 20) {
      std::vector<std::string> values;
      std::ranges::transform(work.heap_values, std::back_inserter(values), grouped);
      document.say(
          fmt::format("The heaps have Grundy values {}. Added in binary without carrying (xor) they give {}, and the "
                      "mover loses exactly when that is 0.",
                      joined(values, "and"), grouped(work.verdict.grundy.value_or(0))));
    }
    document.say(reason_words(work.instance, work.state, work.mover, work.verdict, work.advice));
  }
  write_options(document, work);
  return document;
}

}  // namespace lastmove
