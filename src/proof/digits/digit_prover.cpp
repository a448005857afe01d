// In a wrong system the guesses just grow. So the systems take turns, and those with small guesses get the most.
#include "proof/digits/digit_prover.hpp"

#include <cmath>
#include <list>

#include "expr/linear.hpp"
#include "game/shapes.hpp"
#include "proof/digits/statements.hpp"
#include "proof/digits/trial.hpp"

namespace lastmove {
namespace {

constexpr double kMostColumns = 5000;  // of digits, for a guess to try from each state
constexpr double kFirstPositions = 1000;
constexpr double kMostPositions = 2'000'000;
constexpr double kTableGrowth = 4;
constexpr i64 kLeastTurn = 1'500'000;  // of work
constexpr i64 kGlance = 12'000'000;
constexpr i64 kLongestGlance = 400'000'000;
constexpr i64 kHandicap = 40'000;  // work that a system counts as having had, for each before it in the list

constexpr int kSmallSize = 10;  // in transitions
constexpr int kHopelessSize = 400;
constexpr double kLead = 0.75;
double env(const char* n, double d) { return std::getenv(n) ? std::atof(std::getenv(n)) : d; }

class DigitSearch {
 public:
  DigitSearch(const ProofTask& task, bool glancing)
      : task_(task), blank_(Theorem::blank(task.instance)), instance_(*task.instance), budget_(task.budget), glancing_(glancing) {}

  ProofAttempt run() {
    enter_systems();
    budget_.report(tr_later("Looking for a pattern in the digits"), 0);
    shrinks_ = entrants_.front().trial.moves_shrink();
    grow_table();
    while (!glancing_ || is_worth_more_work()) {
      Entrant* next = next_entrant();
      if (next == nullptr && !can_grow_table()) break;
      if (next == nullptr || (can_grow_table() && next->has_read_table && table_cost() < cost(*next))) {
        grow_table();
      } else if (auto theorem = take_turn(*next)) {
        return finished(std::move(*theorem), next->trial.decider());
      }
    }
    return {.obstacle = Obstacle::NoFormula};
  }

 private:
  struct Entrant {
    Entrant(const Theorem& blank, const NumberSystem& system, i64 handicap, Budget& budget)
        : trial(blank, system, budget), spent(handicap) {}
    Trial trial;
    i64 spent;
    int size = 0;  // of its last guess; 0 before the first
    bool has_read_table = false;
  };

  void enter_systems() {
    for (int slot = 0; slot < instance_.width; ++slot) {
      if (least_of(instance_, slot) < 0) throw Unsupported(Obstacle::NoFormula);
    }
    std::optional<Unsupported> refusal;
    for (const NumberSystem& system : number_systems()) {
      if (std::pow(system.radix(), instance_.width) > kMostColumns) continue;
      try {
        entrants_.emplace_back(blank_, system, kHandicap * std::ssize(entrants_) * std::ssize(entrants_), budget_);
      } catch (const Unsupported& unsupported) {
        refusal = unsupported;
      }
    }
    if (entrants_.empty()) throw refusal.value_or(Unsupported(Obstacle::TooManyNames));
  }

  [[nodiscard]] i64 spent() const { return budget_.spent() - spent_before_; }

  /// True if one system describes the game far more briefly than any other.
  [[nodiscard]] bool has_clear_leader() const {
    std::vector<int> sizes;
    for (const Entrant& entrant : entrants_) sizes.push_back(entrant.trial.has_guess() ? entrant.size : kHopelessSize);
    sizes.push_back(kHopelessSize);
    std::ranges::sort(sizes);
    return sizes[0] < kLead * sizes[1];
  }

  [[nodiscard]] bool is_worth_more_work() const { return spent() < kGlance || (spent() < kLongestGlance && has_clear_leader()); }

  static double weighed(double work, int size) { return work * std::pow(kSmallSize + size, env("POW",6)); }
  static double cost(const Entrant& entrant) { return weighed(static_cast<double>(entrant.spent), entrant.size); }

  /// A table tells the systems apart, and helps them all.
  [[nodiscard]] double table_cost() const {
    return weighed(static_cast<double>(table_work_) * env("TAB",1), std::ranges::min_element(entrants_, {}, &Entrant::size)->size);
  }

  Entrant* next_entrant() {
    Entrant* best = nullptr;
    for (Entrant& entrant : entrants_) {
      if (!entrant.has_read_table) return &entrant;
      if (entrant.trial.has_guess() && (best == nullptr || cost(entrant) < cost(*best))) best = &entrant;
    }
    return best;
  }

  [[nodiscard]] bool can_grow_table() const { return positions_ <= kMostPositions; }

  void grow_table() {
    const i64 before = budget_.spent();
    int open = 0;
    double room = std::exchange(positions_, positions_ * kTableGrowth);
    std::vector<std::optional<i64>> caps;
    for (int slot = 0; slot < instance_.width; ++slot) {
      caps.push_back(cap_of(instance_, slot));
      room /= static_cast<double>(caps.back().value_or(0) + 1);
      open += caps.back() ? 0 : 1;
    }
    constexpr double kLineShare = 4;  // a position of one pile has many moves
    table_.side = std::max<i64>(1, std::llround(open <= 1 ? room / kLineShare : std::pow(room, 1.0 / open)) - 1);
    std::vector<SampledRange> box;
    for (const std::optional<i64>& cap : caps) box.push_back({0, std::min(table_.side, cap.value_or(table_.side))});
    const i64 allowed = glancing_ ? kGlance : Budget::Allowance().work;
    const bool is_solved = budget_.attempt({.work = allowed}, [&] { table_.samples = solve_box(instance_, box, task_.solve, budget_); });
    if (!is_solved) positions_ = kMostPositions * kTableGrowth;
    for (Entrant& entrant : entrants_) entrant.has_read_table = entrant.has_read_table && !is_solved;
    table_work_ = budget_.spent() - before;
  }

  /// A turn that blows up costs its system that work, and is tried again with more when its turn comes round.
  std::optional<Theorem> take_turn(Entrant& entrant) {
    Trial& trial = entrant.trial;
    const i64 before = budget_.spent();
    const i64 allowed = std::max(kLeastTurn, 2 * entrant.spent);
    std::optional<Theorem> theorem;
    const auto limit = budget_.limit_met_by({.work = allowed, .share_of_time = 1}, [&] {
      if (!entrant.has_read_table) {
        trial.learn(table_);
        entrant.has_read_table = true;
      } else if (!shrinks_ || trial.correct()) {
        theorem = trial.completed();
        if (!theorem) trial.drop_guess();
      }
    });
    if (limit == Stop::Time || limit == Stop::Interrupted || budget_.work_left() <= 0) throw OutOfBudget(limit.value_or(Stop::Work));
    // A turn that is refused early, as for a huge factor, would only be refused again.
    if (limit && (budget_.spent() - before < allowed || !entrant.has_read_table)) {
      trial.drop_guess();
      entrant.has_read_table = true;
    }
    entrant.spent += budget_.spent() - before;
    entrant.size = trial.has_guess() ? trial.size() : std::max(entrant.size, kSmallSize);
    if (std::getenv("DBG")) fprintf(stderr, "[%d:%d %ldk/%ldk s%ld] ", (int)std::distance(entrants_.begin(), std::ranges::find_if(entrants_, [&](auto& e){return &e==&entrant;})), entrant.size, (budget_.spent()-before)/1000, spent()/1000, table_.side);
    return theorem;
  }

  ProofAttempt finished(Theorem theorem, AutomataDecider& decider) {
    constexpr i64 kWorkForStatements = 30'000'000;
    bool is_last_word = false;
    budget_.attempt({.work = kWorkForStatements, .share_of_time = 0.5}, [&] {
      add_statements(theorem, decider);
      is_last_word = !theorem.statements.empty() || looks_aperiodic(theorem, budget_);
    });
    return {.theorem = TheoremChecker::accept(theorem, decider), .may_read_better = !is_last_word};
  }

  const ProofTask& task_;
  Theorem blank_;
  const Instance& instance_;
  Budget& budget_;
  bool glancing_;
  i64 spent_before_ = budget_.spent();
  std::list<Entrant> entrants_;
  bool shrinks_ = false;
  SampleTable table_;
  double positions_ = kFirstPositions;  // of the next table
  i64 table_work_ = 0;
};

/// Short steps give results that repeat, unless the rules themselves speak of digits.
bool may_hang_on_digits(const Instance& instance) {
  const auto reads_digits = [](const Expr& e) { return find_node(e, Op::Xor) || find_node(e, Op::In); };
  return !has_short_steps(instance) || std::ranges::any_of(instance.seats, [&](const Seat& seat) {
    return std::ranges::any_of(seat.simple_moves, reads_digits, &Move::possible) ||
           std::ranges::any_of(seat.ends, [&](const End& end) { return reads_digits(tidy(end.condition)); });
  });
}

}  // namespace

ProofAttempt prove_by_digits(const ProofTask& task) {
  return attempt_proof(task.budget, [&] { return DigitSearch(task, false).run(); });
}

ProofAttempt glance_at_digits(const ProofTask& task) {
  const Instance& instance = *task.instance;
  if (instance.kind.is_family || instance.kind.splits || !may_hang_on_digits(instance)) return {};
  return attempt_proof(task.budget, [&] { return DigitSearch(task, true).run(); });
}

}  // namespace lastmove
