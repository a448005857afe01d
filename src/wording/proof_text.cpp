// The answer of `prove`.
#include <fmt/format.h>

#include "wording/answers.hpp"
#include "wording/study_text.hpp"
#include "wording/theorem_text.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

void write_result(Document& document, const Counterexample::Result& result, const ProofWorking& work) {
  const auto& [asked, value] = result;
  const std::string words = to_string(asked);
  if (const auto* number = std::get_if<Number>(&value))
    return document.say(fmt::format("There, `{}` is {}.", words, grouped(*number)));
  if (!std::holds_alternative<bool>(value))
    return document.say(fmt::format("There, `{}` does not exist, so any comparison with it is false.", words));
  if (asked->op != Op::Loses && asked->args.empty()) return;  // the line of play says who wins
  document.say(fmt::format("There, `{}` is {}.", words, std::get<bool>(value)));
  if (asked->op != Op::Loses || std::get<bool>(value)) return;
  document.say(fmt::format(
      "It means that {} loses whoever starts. For a loss by the player to move, who here is {}, write `loss`.",
      asked->name, work.instance->seats[work.claim->mover].name));
}

void write_line_of_play(Document& document, const std::vector<PositionWorking>& play) {
  const PositionWorking& first = play[0];
  document.say(fmt::format("There, with {} to move, {}.", first.instance.seats[first.mover].name,
                           result_words(first.instance, first.verdict)));
  document.section("The line of play");
  for (const PositionWorking& step : play) {
    const Instance& instance = step.instance;
    const std::string place = position_words(instance, step.state);
    if (!step.advice.best)
      return document.item(
          fmt::format("At {}: {}", place, reason_words(instance, step.state, step.mover, step.verdict, step.advice)));
    const bool lost = step.verdict.outcome(step.mover) == Outcome::Loss;
    document.item(fmt::format("At {}, {} {} {}.", place, instance.seats[step.mover].name,
                              lost ? "has no good move, and may as well" : "should",
                              move_words(instance, step.state, step.advice.best->next)));
  }
  document.item("… and so on.");
}

void write_counterexample(Document& document, const ProofWorking& work) {
  const Counterexample& example = **work.counterexample;
  std::vector<std::string> values;
  for (const auto& [name, value] : example.values) values.push_back(fmt::format("{} = {}", name, grouped(value)));
  document.headline(fmt::format("The claim is false. {} is {}.",
                                example.is_least ? "The smallest counterexample" : "One counterexample",
                                joined(values, "and")));
  for (const Counterexample::Result& result : example.results) write_result(document, result, work);
  if (!example.play.empty()) write_line_of_play(document, example.play);
}

void write_unknown(Document& document, const Proof& proof) {
  const ProofWorking& work = *proof.working;
  document.headline(work.claim ? "Unknown: the claim was neither proved nor refuted."
                               : "Unknown: no theorem was found.");
  if (work.claim_holds_to)
    document.say(fmt::format("The claim holds for the first {} values of every pile and parameter.",
                             grouped(*work.claim_holds_to + 1)));
  if (!proof.obstacle) return write_stop(document, proof.stopped_by.value_or(Stop::Work));
  document.say(std::string(obstacle_words(*proof.obstacle)));
  document.tip(work.theorem ? "`prove` without --claim shows what is proved of this game."
                            : "`solve` and `find` still work on this game.");
}

void write_true_claim(Document& document, const ProofWorking& work) {
  switch ((*work.true_claim)->ground) {
    case TrueClaim::Ground::Theorem:
      document.headline("The claim is true. It follows from this theorem.");
      document.section("Theorem");
      write_theorem(document, work);
      return write_proof(document, *work.theorem);
    case TrueClaim::Ground::Period:
      document.headline("The claim is true for every pile size.");
      document.say(
          "The results are proved to keep to a pattern for ever. The claim was checked at each size before that "
          "pattern starts, and for each remainder along it.");
      return document.tip("`solve` shows the pattern.");
    case TrueClaim::Ground::FiniteGame:
      document.headline("The claim is true for every start.");
      return document.say(
          "Play goes on from only finitely many starts, and the claim was checked at each. It also holds at every "
          "other start, where the game is over at once.");
  }
}

}  // namespace

Document document_of(const Proof& proof) {
  const ProofWorking& work = *proof.working;
  const Instance& instance = *work.instance;
  Document document = read_back(*instance.game, instance.bindings);
  if (work.claim) {
    const bool starts_only = count(work.claim->slots) < instance.width;
    document.section("Claim");
    document.say(fmt::format("With {} to move, at every {}: `{}`.", instance.seats[work.claim->mover].name,
                             starts_only ? "start" : "position", to_string(work.claim->condition)));
  }
  document.section(work.claim || !work.theorem ? "Answer" : "Theorem");
  if (work.counterexample) {
    write_counterexample(document, work);
  } else if (work.status() == Status::Unknown) {
    write_unknown(document, proof);
  } else if (work.true_claim) {
    write_true_claim(document, work);
  } else if (work.theorem) {
    write_theorem(document, work);
    write_proof(document, *work.theorem);
  } else {
    write_study(document, *work.study, std::nullopt);
  }
  return document;
}

}  // namespace lastmove
