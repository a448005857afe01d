// The answer of `prove`.
#include <fmt/format.h>

#include "present/answers.hpp"
#include "present/theorem_text.hpp"
#include "present/words.hpp"

namespace lastmove {
namespace {

void write_counterexample(Document& document, const Counterexample& example) {
  std::vector<std::string> values;
  for (const auto& [name, value] : example.values) values.push_back(fmt::format("{} = {}", name, grouped(value)));
  document.headline(fmt::format("The claim is false. {} is {}.",
                                example.is_least ? "The smallest counterexample" : "One counterexample",
                                joined(values, "and")));
  if (example.play.empty() || !example.play[0].verdict.known) return;
  const PositionWorking& first = example.play[0];
  document.say(fmt::format("There, with {} to move, {}.", first.instance.seats[first.mover].name,
                           result_words(first.instance, first.verdict)));
  document.section("The line of play");
  for (const PositionWorking& step : example.play) {
    const Instance& instance = step.instance;
    const std::string place = position_words(instance, step.state);
    if (!step.advice.best) {
      document.item(
          fmt::format("At {}: {}", place, reason_words(instance, step.state, step.mover, step.verdict, step.advice)));
      return;
    }
    const bool lost = step.verdict.outcome(step.mover) == Outcome::Loss;
    document.item(fmt::format("At {}, {} {} {}.", place, instance.seats[step.mover].name,
                              lost ? "has no good move, and may as well" : "should",
                              move_words(instance, step.state, step.advice.best->next)));
  }
  document.item("… and so on.");
}

void write_unknown(Document& document, const Proof& proof) {
  const ProofWorking& work = *proof.working;
  document.headline(work.claim ? "Unknown: the claim was neither proved nor refuted."
                               : "Unknown: no theorem was found.");
  if (work.claim_holds_to)
    document.say(fmt::format("The claim holds for the first {} values of every pile and parameter.",
                             grouped(*work.claim_holds_to + 1)));
  if (!work.attempt.supported) {
    document.say(
        "The prover needs rules made of sums, constant multiples and remainders, without splitting; with three or more "
        "players, also short lists of moves.");
    document.tip("`solve` and `find` still work on this game.");
  } else if (work.attempt.theorem) {
    document.say("The game has a theorem, but the claim could not be decided from it.");
    document.tip("`prove` without --claim shows the theorem.");
  } else if (proof.stopped_by == Stop::Work) {
    document.say("No formula of sums and remainders fits this game, among those that were tried.");
  } else {
    write_stop(document, proof.stopped_by.value_or(Stop::Time));
  }
}

}  // namespace

Document document_of(const Proof& proof) {
  const ProofWorking& work = *proof.working;
  Document document = read_back(*work.instance->game, work.instance->bindings);
  if (work.claim) {
    document.section("Claim");
    document.say(fmt::format("With {} to move, at every position: `{}`.", work.instance->seats[work.mover].name,
                             to_string(work.claim)));
  }
  document.section(work.claim || work.status != Status::Proved ? "Answer" : "Theorem");
  if (work.counterexample) {
    write_counterexample(document, *work.counterexample);
  } else if (work.status == Status::Unknown) {
    write_unknown(document, proof);
  } else if (work.claim_by_period) {
    document.headline("The claim is true for every pile size.");
    document.say("It holds up to the end of a period that is proved, so it holds for ever.");
    document.tip("`solve` shows the period.");
  } else {
    if (work.claim) {
      document.headline("The claim is true. It follows from this theorem.");
      document.section("Theorem");
    }
    write_theorem(document, work);
    write_proof(document, work);
  }
  return document;
}

}  // namespace lastmove
