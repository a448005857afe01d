// Part 3 of a certificate, for one pile whose results repeat: Lean works out the first sizes, and shows that a period
// later nothing has changed.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "expr/evaluate.hpp"
#include "game/eventual.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/obligations.hpp"
#include "proof/lean/parts.hpp"

namespace lastmove::lean {
namespace {

constexpr i64 kMovesInAStep = 2000;  // the kernel keeps all that it has worked out until a step ends

/// Proves `UpTo` for so many sizes.
std::string worked_out(i64 sizes, i64 at_a_time) {
  std::string text;
  for (i64 step = (sizes - 1) / at_a_time; step >= 0; --step) {
    text += fmt::format("  refine .from {} (by decide +kernel) ?_\n", step * at_a_time);
  }
  return text + "  exact .zero\n";
}

std::string position(std::string size, const Fields& memory) {
  for (const Number& value : memory) size += ", " + value.to_string();
  return "⟨" + size + "⟩";
}

class StepsBySizes {
 public:
  explicit StepsBySizes(const Argument& argument)
      : argument_(argument),
        repeating_(argument.repeating.value()),
        instance_(*argument.theorem.instance),
        terms_(Terms::numbered(instance_.width)),
        here_(terms_.position(instance_.width)) {}

  [[nodiscard]] std::string text() const {
    std::string steps = definitions() + library("periods") + choice_lists(argument_, repeating_.choices) +
                        descent(argument_) + repetition() + first_sizes() + every_size();
    if (!argument_.claim || argument_.claim->counterexample) return steps;
    return steps + (repeating_.table ? claim_by_sizes() : claim_step(argument_));
  }

 private:
  [[nodiscard]] std::string definitions() const {
    std::vector<std::string> each;
    while (count(each) < instance_.players()) each.push_back("test " + Names(instance_).player(count(each)));
    return fmt::format(
        R"(theorem every_player {{test : Player → Prop}} : (∀ x, test x) ↔ {} :=
  ⟨fun all => by simp only [all, and_self], fun all x => by cases x <;> simp only [all]⟩

def earlier : Position → Position
  | {} => {}
/-- From this size on, the formulas are as they were one period earlier. -/
def settled : Int := {}

)",
        fmt::join(each, " ∧ "), here_,
        terms_.position(instance_.width, {make(Op::Subtract, {instance_.slot(0), constant(repeating_.period)})}),
        repeating_.settled);
  }

  [[nodiscard]] std::string repetition() const {
    const bool is_for_two = instance_.two_players();
    return fmt::format(R"(
theorem rules_repeat : ∀ s p, Covered p → {sizes} ≤ rank p → Repeats s p := by
  intro s {here} covered late
  constructor <;> (try intro c; cases c) <;> cases s <;> (try simp only [earlier, settled]) <;> unfold_game <;>
    decide_sums

theorem formulas_repeat (s p) (late : settled ≤ rank p){x} : Losing s (earlier p){y} ↔ Losing s p{y} := by
  obtain {here} := p
  dsimp only [settled, rank] at late
  cases s{cases} <;> dsimp only [Losing, earlier] <;> test_by_test
{keys}
theorem follows_later (repeats : Repeats s p) (late : settled ≤ rank p) : Follows s (earlier p) → Follows s p := by
  have moved (c) (legal : Legal s p c) := (repeats.after c legal).1
  have results (c) (legal : Legal s p c) := formulas_repeat s.next _ (repeats.after c legal).2
  simp +contextual only [Follows, {names}repeats.ending, repeats.can_move, formulas_repeat s p late, moved, results,
    implies_true]
)",
                       fmt::arg("sizes", repeating_.sizes), fmt::arg("here", here_),
                       fmt::arg("x", is_for_two ? "" : " (x)"), fmt::arg("y", is_for_two ? "" : " x"),
                       fmt::arg("cases", is_for_two ? "" : " <;> cases x"),
                       fmt::arg("keys", orders_moves(instance_) ? kKeysRepeat : ""),
                       fmt::arg("names", is_for_two                ? ""
                                         : orders_moves(instance_) ? "Loser, Chooses, keys_repeat, "
                                                                   : "Loser, Chooses, "));
  }

  /// For each mover and memory. The rules are unfolded first, so that little is left to do for each size.
  [[nodiscard]] std::string first_sizes() const {
    const Names names(instance_);
    std::string text = R"(
theorem can_move (covered : Covered p) (aim : Choice → Prop) :
    CanMove s p aim ↔ ∃ c, c ∈ choices s p ∧ Legal s p c ∧ aim c := CanMove.iff_among (all_choices s p covered) aim
)";
    for (int seat = 0; seat < (names.are_alike() ? 1 : instance_.players()); ++seat) {
      const i64 at_a_time =
          std::max<i64>(kMovesInAStep / (1 + cost_of_moves(instance_, count(repeating_.choices[seat]))), 1);
      for (int memory = 0; memory < count(repeating_.memories); ++memory) {
        text += fmt::format(R"(
theorem first_{0}_{1} (s) : {2}UpTo (fun x0 => Covered {3} → Follows s {3}) {4} := by
  {5}simp +contextual only [Follows, {6}can_move, choices]
  {7}unfold_game
  try simp +arith only [and_true, true_and, and_false, false_and, or_false, false_or]
{8})",
                            seat + 1, memory + 1, names.are_alike() ? "" : fmt::format("s = {} → ", names.player(seat)),
                            position("x0", repeating_.memories[memory]), repeating_.sizes,
                            names.are_alike() ? "" : "rintro rfl; ",
                            instance_.two_players() ? "" : "Loser, Chooses, every_player, ",
                            names.are_alike() ? "either_player; " : "", worked_out(repeating_.sizes, at_a_time));
      }
    }
    return text;
  }

  [[nodiscard]] std::string every_size() const {
    std::string ways;
    const bool is_any = Names(instance_).are_alike();
    for (int memory = 0; memory < count(repeating_.memories); ++memory) {
      for (int seat = 0; seat < instance_.players(); ++seat) {
        ways += fmt::format(R"(
  · exact first_{}_{} _{} n below covered)",
                            is_any ? 1 : seat + 1, memory + 1, is_any ? "" : " rfl");
      }
    }
    std::vector<std::string> memories;
    for (const Fields& memory : repeating_.memories) memories.push_back("p = " + position("n", memory));
    return fmt::format(R"(
theorem sizes_are_whole : ∀ p, Covered p → 0 ≤ rank p := by
  intro {here} covered; unfold_game; decide_sums

theorem memories : ∀ p n, Covered p → rank p = n → {memories} := by
  intro {here} n covered size; unfold_game; decide_sums

theorem first_sizes : UpTo (fun n => ∀ s p, rank p = n → Covered p → Follows s p) {sizes} := by
  intro n below s p size covered
  rcases memories p n covered size with {cases} <;> cases s{ways}

theorem the_theorem : Theorem := by_recurrence descends fun s p covered =>
  first_sizes.always {period} (by decide) (fun n late known s p size covered =>
      have repeats := rules_repeat s p covered (by omega)
      have before : rank (earlier p) = n - {period} := by cases p; exact congrArg (· - {period}) size
      follows_later repeats (by unfold settled; omega) (known s _ before repeats.covered))
    _ (sizes_are_whole p covered) s p rfl covered
)",
                       fmt::arg("here", here_), fmt::arg("period", repeating_.period),
                       fmt::arg("sizes", repeating_.sizes), fmt::arg("memories", fmt::join(memories, " ∨ ")),
                       fmt::arg("ways", ways),
                       fmt::arg("cases", fmt::join(std::vector(memories.size(), std::string_view("rfl")), " | ")));
  }

  /// The claim repeats once its own tests do, and every start that it names is past the tables' first sizes.
  [[nodiscard]] std::string claim_by_sizes() const {
    const Expr claim = claim_at_position(argument_);
    const Cycle table = repeating_.table.value();
    std::vector<Expr> tests;
    rewrite(claim, [&](const Expr& node) {
      if (type_of(node) == Type::Condition && !find_node(node, Op::Call)) tests.push_back(tidy(node));
      if (node->op != Op::Call) return node;
      const Expr size = tidy(make(Op::Floor, {node->args[0]}));
      tests.insert(tests.end(),
                   {tidy(compare_to(size, Op::GreaterEqual, table.preperiod)),
                    tidy(substitute(instance_.require, node->args)), has_remainder(size, table.period, 0)});
      return node;
    });
    Budget budget;
    const auto phase = argument_.claim->slots.size() == 1 ? phase_of(tests, budget) : std::nullopt;
    if (!phase || phase->threshold + phase->modulus > kMostWorkedOut) throw Unsupported(Obstacle::Claim);
    const i64 sizes = std::max<i64>(ceil(phase->threshold).small(), 0) + phase->modulus;
    return fmt::format(R"(
abbrev ClaimAt (x0 : Int) : Prop := {}

theorem first_claims : UpTo ClaimAt {} := by
  unfold ClaimAt; dsimp only [Covered, Valid, Losing]
{}
theorem the_verdict : Verdict := fun n covered =>
  first_claims.always {} (by decide) (fun x0 late => Iff.mp (by dsimp only [ClaimAt, Covered, Valid, Losing]; test_by_test))
    n (sizes_are_whole _ covered) covered
)",
                       terms_.condition(claim), sizes, worked_out(sizes, kMovesInAStep), phase->modulus);
  }

  static constexpr std::string_view kKeysRepeat = R"(
theorem keys_repeat (q r : Position) (c d : Choice) : key (earlier q) d < key (earlier r) c ↔ key q d < key r c := by
  cases q; cases r; simp only [key, earlier, List.cons_lt_cons_iff]; test_by_test
)";

  const Argument& argument_;
  const Repeating& repeating_;
  const Instance& instance_;
  Terms terms_;
  std::string here_;
};

}  // namespace

std::string steps_by_sizes(const Argument& argument) { return StepsBySizes(argument).text(); }

}  // namespace lastmove::lean
