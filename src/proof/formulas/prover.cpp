#include "proof/formulas/prover.hpp"

#include "proof/formulas/family_law.hpp"
#include "proof/formulas/guessers.hpp"
#include "proof/formulas/polish.hpp"
#include "proof/formulas/strategy.hpp"
#include "proof/kernel/obligations/estimates.hpp"

namespace lastmove {
namespace {

class Prover {
 public:
  Prover(const ProofTask& task, Decider& decider, ProofAttempt& result)
      : instance_(*task.instance),
        blank_(Theorem::blank(task.instance)),
        explain_(task.explain),
        must_be_short_(task.must_be_short),
        solve_(task.solve),
        decider_(decider),
        budget_(task.budget),
        result_(result) {}

  void run(const Expr& hint) {
    const Obligations rules(blank_, budget_);
    if (decider_.example(rules, rules.defined().violation)) throw Unsupported(Obstacle::ZeroModulus);
    budget_.report(tr_later("Looking for a proof"), 0);
    blank_.rank = falling_rank(blank_, decider_).value_or(Rank());
    if (hint && blank_.formulas.size() == 1)
      budget_.attempt({.share_of_time = 0.3}, [&] { try_formulas({{hint, truth(false)}}); });
    if (result_.theorem) return;
    if (estimated_sets(instance_).empty()) return search();
    // Estimates prove only short periods, and the tables of such games are dear.
    budget_.attempt({.work = kWorkWithEstimates, .share_of_time = 1}, [&] { search(); });
  }

 private:
  static constexpr i64 kWorkWithEstimates = 4'000'000;
  static constexpr i64 kWorkForShortCells = 20'000'000;
  static constexpr int kShortFormulas = 12;  // tests

  /// Rows are sure to work where they apply, but with bounded piles beside the long one, cells are often shorter.
  void search() {
    const std::unique_ptr<Guesser> rows = guess_by_rows(instance_, solve_, budget_);
    const std::unique_ptr<Guesser> cells = instance_.width > 1 ? guess_by_cells(instance_, solve_, budget_) : nullptr;
    if (!rows && !cells) throw Unsupported(Obstacle::TooManyNames);
    if (rows) budget_.attempt({.share_of_time = cells ? 0.7 : 1}, [&] { follow(*rows); });
    const auto& theorem = result_.theorem;
    if (!cells || (theorem && (!explain_ || test_count((*theorem)->formulas) <= kShortFormulas))) return;
    const std::unique_ptr<Guesser> others = rows || must_be_short_ ? nullptr : guess_by_repeats();
    if (theorem || others || must_be_short_)
      budget_.attempt({.work = kWorkForShortCells, .share_of_time = others ? 0.4 : 1}, [&] { follow(*cells); });
    if (others && !theorem) budget_.attempt({.share_of_time = 0.7}, [&] { follow(*others); });
    if (!theorem && !must_be_short_) budget_.attempt({.share_of_time = 1}, [&] { follow(*cells); });
  }

  /// For patterns that have too many cells.
  std::unique_ptr<Guesser> guess_by_repeats() {
    return instance_.kind.is_family ? guess_by_bands(instance_, solve_, budget_)
                                    : guess_by_tiles(instance_, solve_, budget_);
  }

  void follow(Guesser& guesser) {
    while (const auto formulas = guesser.guess()) {
      if (result_.theorem && test_count(*formulas) >= test_count((*result_.theorem)->formulas)) return;
      budget_.report(tr_later("Trying formulas"), ++tried_);
      const Completion outcome = try_formulas(*formulas);
      if (outcome.done) return;
      guesser.refuted_near(outcome.near.value_or(Fields(instance_.width)));
    }
  }

  Completion try_formulas(const Formulas& formulas) {
    Theorem theorem = blank_;
    theorem.formulas = formulas;
    try {
      Completion outcome = complete(theorem, decider_);
      if (!outcome.done && !outcome.near) result_.obstacle = Obstacle::NoProgress;
      if (!outcome.done) return outcome;
      auto proved = TheoremChecker::accept(theorem, decider_);
      if (!proved) return {};
      result_.theorem = std::move(proved);
      if (explain_) budget_.attempt({.share_of_time = 0.5}, [&] { explain(theorem); });
      return outcome;
    } catch (const Undecided&) {
      return {};
    } catch (const Unsupported&) {
      return {};
    }
  }

  /// The bare theorem stands if this fails.
  void explain(Theorem& theorem) try {
    add_law(theorem, decider_);
    add_idle_moves(theorem, decider_);
    if (auto explained = TheoremChecker::accept_additions(*result_.theorem, theorem, decider_))
      result_.theorem = std::move(explained);
  } catch (const Undecided&) {
    return;
  } catch (const Unsupported&) {
    return;
  }

  const Instance& instance_;
  Theorem blank_;
  bool explain_;
  bool must_be_short_;
  SolveRegion solve_;
  Decider& decider_;
  Budget& budget_;
  ProofAttempt& result_;
  int tried_ = 0;
};

}  // namespace

ProofAttempt prove_by_formulas(const ProofTask& task) {
  ProofAttempt result;
  const std::unique_ptr<Decider> decider = make_decider(task.budget);
  ProofAttempt outcome = attempt_proof(task.budget, [&] {
    Prover(task, *decider, result).run(task.hint);
    return result;
  });
  // A limit may have ended the search for a shorter theorem.
  return result.theorem ? ProofAttempt{std::move(result.theorem)} : outcome;
}

}  // namespace lastmove
