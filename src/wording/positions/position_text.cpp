// The text of `solve --at`: a position explained by its moves.

#include <algorithm>

#include "queries/position.hpp"
#include "wording/all_sizes/score_text.hpp"
#include "wording/answers.hpp"
#include "wording/phrases/words.hpp"
#include "wording/positions/tree_text.hpp"
#include "wording/positions/worth_text.hpp"
#include "wording/proofs/reasoning_text.hpp"

namespace lastmove {
namespace {

void write_fixed_length(Document& document, const PositionWorking& work) {
  const auto& length = std::get<PlayLength>((*work.length)->form);
  if (length.is_exact) {
    document.say(trn("Every play from here takes exactly {count} move.",
                     "Every play from here takes exactly {count} moves.",
                     moves_from(length, work.instance, work.state)));
  }
  document.say(tr("No choice makes any difference to who wins."));
  document.say(tr("Proved, by counting the moves."));
}

/// Without scores, a lost position has none.
bool has_a_best_move(const PositionWorking& work) {
  return work.advice.best && (work.instance.kind.scores || work.verdict.outcome(work.mover) != Outcome::Loss);
}

std::string option_words(const PositionWorking& work, const Option& option) {
  const std::string move = move_words(work.instance, work.state, option.next);
  return work.instance.kind.scores ? with_points(move, option.points) : move;
}

void write_answer(Document& document, const PositionSolution& solution) {
  const PositionWorking& work = *solution.working;
  const Instance& instance = work.instance;
  const Verdict& verdict = work.verdict;
  const std::string& name = instance.seats[work.mover].name;
  const bool is_endless = verdict.outcome(work.mover) == Outcome::Draw && !instance.kind.scores;
  const std::string result =
      is_endless ? tr("it is a draw: with best play the game never ends") : result_for(instance, verdict, work.mover);
  document.section(Topic::Answer);
  document.headline(
      tr("At {position}, with {player} to move, {result}.", position_words(instance, work.state), name, result));
  if (!verdict.known) return write_stop(document, solution.stopped_by.value_or(Stop::Work));
  if (work.length) return write_fixed_length(document, work);
  if (has_a_best_move(work)) document.say(tr("Best play: {move}.", option_words(work, *work.advice.best)));
  if (verdict.depth > 0) {
    document.say(trn("The game lasts {count} more move, if the winner hurries and the loser delays.",
                     "The game lasts {count} more moves, if the winner hurries and the loser delays.", *verdict.depth));
  }
  if (verdict.grundy) document.say(tr("Its Grundy value is {grundy}.", grouped(*verdict.grundy)));
  document.say(work.by_theorem ? tr("Proved, by a theorem for all sizes.")
                               : (work.by_period ? tr("Proved, since the results repeat.")
                                                 : tr("Proved, by working backwards from the end of the game.")));
  if (work.by_theorem || work.by_period)
    document.tip(work.by_theorem ? tr("`prove` shows the theorem.") : tr("`solve` without --at shows why they do."));
}

/// What comes of a move, for the player who makes it.
std::string outlook_words(const Instance& instance, const Verdict& verdict, int mover) {
  std::string result = result_for(instance, verdict, mover);
  if (!verdict.depth) return result;
  if (*verdict.depth == 0) return tr("{result} at once", result);
  return trn("{result} after {count} more move", "{result} after {count} more moves", *verdict.depth, result);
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
    const std::string result = outlook_words(instance, option->verdict, work.mover);
    const bool best = has_a_best_move(work) && work.advice.best->next == option->next;
    lines.push_back(
        {option_words(work, *option), best ? Entry(tr("{result}  ← best", result), Tone::Good) : Entry(result)});
  }
  if (lines.empty()) return;
  document.section(Topic::Moves, tr("{player}'s moves", instance.seats[work.mover].name));
  document.list(std::move(lines));
  if (!work.advice.all_listed) {
    document.say(tr("… and many more."));
  } else if (work.advice.options.size() > kMostShown) {
    document.say(tr("… and {number} more.", work.advice.options.size() - kMostShown));
    document.tip(tr("--json lists them all."));
  }
}

}  // namespace

Document document_of(const PositionSolution& solution) {
  const PositionWorking& work = *solution.working;
  Document document = read_back(*work.instance.game, work.instance.bindings);
  write_answer(document, solution);
  for (const int rule : work.unreached_ends) document.say(unreached_words(*work.instance.game, rule));
  if (work.length) {
    document.section(Topic::Why);
    write_length_at(document, work.instance, std::get<PlayLength>((*work.length)->form), work.state, work.mover);
  } else if (work.verdict.known) {
    document.section(Topic::Why);
    if (work.heap_values.size() > 1 && work.heap_values.size() <= 20) {
      document.say(
          tr("The heaps have Grundy values {list}. Added in binary without carrying (xor) they give {grundy}, and the "
             "mover loses exactly when that is 0.",
             joined(texts_of(work.heap_values, grouped), Joint::And), grouped(work.verdict.grundy.value_or(0))));
    }
    document.say(reason_words(work.instance, work.state, work.mover, work.verdict, work.advice));
  }
  if (work.value && !work.length) {
    document.section(Topic::Value);
    write_worth(document, work);
  }
  if (work.wants_tree && work.verdict.known) write_tree(document, solution);
  if (work.tree.empty() && !work.length) write_options(document, work);
  return document;
}

}  // namespace lastmove
