// Seeded random games, and the reference that faster paths are held against.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <random>
#include <sstream>

#include "formats/formats.hpp"
#include "reading/short_rules.hpp"
#include "solvers/plain/plain_solver.hpp"
#include "solvers/vector_target.hpp"

namespace lastmove {

inline void PrintTo(const Number& x, std::ostream* out) { *out << x.to_string(); }
inline void PrintTo(const Cycle& x, std::ostream* out) { *out << "period " << x.period << " from " << x.preperiod; }

/// Sanitizers slow everything, and no test may depend on the clock.
inline Options patient() { return {.time = 3600}; }

inline Instance game(std::string_view rules) {
  Budget budget(patient());
  return instantiate(reading::read_rules(rules), {}, budget);
}

/// The first seed and the end. LASTMOVE_SEEDS may give the first and the last instead, as in "0 19999".
inline std::pair<int, int> seeds_to_try(int usual) {
  int first = 0;
  int last = usual - 1;
  if (const char* seeds = std::getenv("LASTMOVE_SEEDS")) std::istringstream(seeds) >> first >> last;
  return {first, last + 1};
}

class Dice {
 public:
  explicit Dice(int seed) : engine_(seed) {}
  int between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  bool one_in(int chances) { return between(1, chances) == 1; }
  std::string pick(const std::vector<std::string>& choices) { return choices[between(0, count(choices) - 1)]; }
  /// Replaces each @ by a number from 1 to `most`.
  std::string fill(const std::string& pattern, int most) {
    std::string text;
    for (const char c : pattern) text += c == '@' ? std::to_string(between(1, most)) : std::string(1, c);
    return text;
  }
  std::string some(const std::vector<std::string>& patterns, int least, int most, int largest_number) {
    std::string text;
    for (int i = between(least, most); i > 0; --i) text += fill(pick(patterns), largest_number) + "\n";
    return text;
  }

 private:
  std::mt19937 engine_;
};

/// The plain solver, on the rules as written, by exact arithmetic.
inline std::unique_ptr<Oracle> reference(const Instance& instance, const Demand& demand, Budget& budget) {
  auto solver = std::make_unique<PlainSolver>(instance, demand, budget, true);
  solver->solve();
  return solver;
}

inline testing::AssertionResult agrees_with(Oracle& plain, const Instance& instance, const Demand& demand,
                                            Oracle& fast) {
  Budget budget(patient());
  std::string fault;
  demand.region.for_each(instance, budget, [&](const Fields& state) {
    for (int mover = 0; mover < instance.players() && fault.empty(); ++mover) {
      const Verdict want = plain.at(state, mover);
      const Verdict got = fast.at(state, mover);
      if (!got.known || !want.known || got.losers != want.losers || (demand.depth && got.depth != want.depth) ||
          (demand.grundy && got.grundy != want.grundy)) {
        fault = fmt::format("at {} with seat {} to move: known {}, losers {} against {}, depth {} against {}",
                            describe(instance, state), mover, got.known, got.losers, want.losers,
                            got.depth.value_or(-1), want.depth.value_or(-1));
      }
    }
  });
  return fault.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << fault;
}

inline testing::AssertionResult agrees_with_reference(const Instance& instance, const Demand& demand, Oracle& fast) {
  Budget budget(patient());
  return agrees_with(*reference(instance, demand, budget), instance, demand, fast);
}

/// All the winning moves, which the oracle must know without trying every move.
inline std::vector<State> listed_wins(Oracle& oracle, const State& state) {
  const Shortlist list = oracle.shortlist(state, 0);
  EXPECT_TRUE(list.is_enough);
  std::vector<State> moves;
  for (const auto& [next, order] : list.moves) moves.push_back(next);
  return moves;
}

template <class Check>
void on_every_target(Check check) {
  for (int target = 0; target <= static_cast<int>(best_vector_target()); ++target) {
    SCOPED_TRACE(fmt::format("vector target {}", target));
    use_vector_target(static_cast<VectorTarget>(target));
    check();
  }
}

}  // namespace lastmove
