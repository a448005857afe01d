// The text of `solve`.
#include "queries/all_sizes/solution.hpp"
#include "wording/answers.hpp"
#include "wording/study_text.hpp"
#include "wording/theorem_text.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

void write_with_theorem(Document& document, const SolutionWorking& work) {
  const Study& study = work.study;
  const ProofWorking& proof = *work.proof;
  const Theorem& theorem = **proof.theorem;
  write_theorem(document, proof);
  if (theorem.grundy.empty()) write_grundy_values(document, study, work.values);
  if (!study.excerpt.rows.empty() && study.instance->piles <= 2) write_excerpt(document, study);
  document.section(Topic::HowToWin);
  if (!study.instance->kind.two_players) {
    write_how_to_avoid_losing(document);
  } else if (theorem.system != nullptr) {
    document.say(theorem.rank.every_move_lowers ? tr("Always leave your rival a losing position.")
                                                : tr("Always leave your rival a losing position, by a move that makes "
                                                     "the progress of step 3 of the proof."));
  } else if (theorem.rank.every_move_lowers) {
    document.say(tr("Always leave your rival a losing position. Step 2 of the proof gives the move in each case."));
  } else {
    document.say(
        tr("Always leave your rival a losing position, by a move from step 2 of the proof. Other moves are not proved "
           "to end the game."));
  }
  write_tip_on_moves(document);
  write_proof(document, *proof.theorem);
}

}  // namespace

Document document_of(const Solution& solution) {
  const auto& [study, proof, values] = *solution.working;
  Document document = read_back(*study.instance->game, study.instance->bindings);
  document.section(Topic::Answer);
  proof ? write_with_theorem(document, *solution.working) : write_study(document, study, solution.stopped_by, values);
  return document;
}

}  // namespace lastmove
