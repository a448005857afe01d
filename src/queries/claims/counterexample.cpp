#include "queries/claims/counterexample.hpp"

#include <algorithm>

#include "proof/samples.hpp"
#include "queries/methods.hpp"
#include "queries/other_starts.hpp"
#include "queries/question.hpp"
#include "queries/theorem_oracle.hpp"

namespace lastmove {
namespace {

constexpr int kLongestLine = 8;

using NotedResults = std::vector<Counterexample::Result>;

/// Adds all that `e` asks about at this position.
void note_results(const Question& question, const Expr& e, const Fields& state, int mover, const Sources& sources,
                  NotedResults& results) {
  const auto add = [&](const Expr& asked, Proof::Value value) {
    const auto is_it = [&](const Counterexample::Result& old) { return same(old.asked, asked); };
    if (std::ranges::none_of(results, is_it)) results.push_back({asked, std::move(value)});
  };
  if (is_connective(e->op)) {
    for (const Expr& part : e->args) note_results(question, part, state, mover, sources, results);
  } else if (!is_question(e->op)) {
    for (const int slot : question.values_in(e)) {
      const auto [kind, number] = question.value(slot, state, mover, sources);
      if (kind == Measure::Kind::Unknown) continue;
      add(question.word_in(slot), kind == Measure::Kind::Known ? Proof::Value(number) : Proof::Value());
    }
  } else if (const auto answer = question.ask(e, state, mover, sources)) {
    add(e, *answer);
  }
}

/// `loses(A)` is false because of a start from which A does not lose.
int starter_who_refutes(const Instance& instance, const Expr& asked, const Fields& state, int mover, Oracle& oracle) {
  while (oracle.at(state, mover).outcome(asked->index) == outcome_of_player(asked) || !oracle.at(state, mover).known)
    mover = instance.after(mover);
  return mover;
}

/// Who starts the line of play that shows the results; nobody if the claim does not ask who wins here.
std::optional<int> starter_to_show(const Instance& instance, const NotedResults& results, const Fields& state,
                                   int mover, Oracle& oracle) {
  std::optional<int> starter;
  for (const auto& [asked, value] : results) {
    if (names_a_player(asked->op) && value == Proof::Value(false))
      return starter_who_refutes(instance, asked, state, mover, oracle);
    const bool is_elsewhere = !asked->args.empty() && asked->op != Op::Some && asked->op != Op::Every;
    if (!is_elsewhere && asked->op != Op::Grundy) starter = mover;
  }
  return starter;
}

void add_line_of_play(const Instance& instance, State state, int mover, const PositionPlan& plan,
                      std::vector<PositionWorking>& play, Budget& budget) {
  for (; count(play) < kLongestLine; mover = instance.after(mover)) {
    PositionWorking step = solve_position(instance, state, mover, plan, budget);
    if (!step.verdict.known) return;
    const std::optional<Option>& best = play.emplace_back(std::move(step)).advice.best;
    if (!best || best->next.size() == 0) return;
    state = best->next;
  }
}

}  // namespace

ClaimSearch search_for_violation(const Obligations& obligations, const Expr& violation, const Claim& claim,
                                 Decider& decider) {
  auto least = decider.example(obligations, violation);
  if (!least) return {.holds = true};
  ClaimSearch search{.failure = Position()};
  try {
    search.is_least =
        decider.budget().attempt([&] { least = decider.least_example(obligations, violation, claim.slots); });
  } catch (const Undecided&) {
    search.is_least = false;
  }
  for (const int slot : claim.slots) search.failure->push_back(least.value()[slot]);
  return search;
}

std::optional<Counterexample> confirm_failure(const Instance& family, const Claim& claim, const Position& values,
                                              Oracle* results, const Proved<Theorem>* theorem, Budget& budget) {
  Counterexample example;
  Fields state(family.width);
  Region given{std::vector<Runs>(family.width)};
  for (int i = 0; i < count(claim.slots); ++i) {
    example.values.emplace_back(family.names[claim.slots[i]], values[i]);
    state[claim.slots[i]] = values[i];
    given.axes[claim.slots[i]] = {{values[i], values[i]}};
  }
  const auto instance = given.complete(family, state) ? member_at(family, state, budget) : std::nullopt;
  if (!instance) return std::nullopt;
  const Fields parameters(state.begin() + family.fields, state.end());
  state.resize(family.fields);

  const Question question(*instance, claim.unresolved);
  const auto from_theorem = [&] { return theorem != nullptr ? theorem_oracle(*theorem, budget, parameters) : nullptr; };
  std::unique_ptr<Oracle> here = from_theorem();
  std::unique_ptr<Oracle> elsewhere = from_theorem();
  if (results == nullptr && theorem == nullptr) {
    here = solve_region(*instance, question.demand(Region::point(state), claim.mover).value(), budget);
    elsewhere = solve_as_read(*instance, question.demand_elsewhere(Region::point(state)), budget);
  }
  Adviser adviser(*instance, here ? *here : *results, budget);
  const Sources sources{here ? *here : *results, elsewhere ? *elsewhere : *results, adviser};
  if (question.ask(state, claim.mover, sources) != false) return std::nullopt;

  budget.gather([&] {
    NotedResults noted;  // all of them, or none if a limit is met
    note_results(question, question.condition(), state, claim.mover, sources, noted);
    example.results = std::move(noted);
    const PositionPlan plan{.extras = question.asks_about(Op::Depth), .theorem = [&](bool) { return from_theorem(); }};
    if (const auto starter = starter_to_show(*instance, example.results, state, claim.mover, sources.here))
      add_line_of_play(*instance, as_state(*instance, state), *starter, plan, example.play, budget);
  });
  return example;
}

}  // namespace lastmove
