#include "proof/lean/cases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/remainders.hpp"
#include "proof/lean/certificate.hpp"
#include "proof/lean/terms.hpp"
#include "proof/samples.hpp"

namespace lastmove::lean {
namespace {

constexpr i64 kMostCases = 250;
constexpr int kFewTests = 6;  // in all the formulas: so few need no splitting

/// The least common multiple of the moduli of those remainders whose dividends pass the test.
i64 common_modulus(const std::vector<Expr>& remainders, FunctionRef<bool(const Expr&)> test) {
  Number common = 1;
  for (const Expr& remainder : remainders) {
    if (test(remainder->args[0])) common = lcm(common, abs(remainder->args[1]->value));
  }
  return std::min<Number>(common, kMostCases + 1).small();
}

std::string repeated(std::string_view word, i64 times) {
  return fmt::format("{}", fmt::join(std::vector(times, word), " | "));
}

}  // namespace

Cases::Cases(const Theorem& theorem, const std::vector<Expr>& rules, const std::vector<int>& slots, std::string prefix)
    : width_(theorem.instance->width), prefix_(std::move(prefix)), is_short_(!is_long(theorem.formulas)) {
  for (const Expr& e : rules) note_remainders(e);
  rules_have_moduli_ = !moduli_.empty();
  for (const Expr& formula : all_formulas(theorem.formulas)) note_remainders(formula);
  for (const std::vector<Reply>& replies : theorem.replies) {
    for (const Reply& reply : replies) {
      for (const Expr& choice : reply.choices) note_remainders(choice);
    }
  }
  if (test_count(theorem.formulas) > kFewTests) plan_splits(*theorem.instance, slots);
}

void Cases::note_remainders(const Expr& e) {
  rewrite(e, [&](const Expr& node) {
    if (node->op == Op::Even || node->op == Op::Odd) add_once(remainders_, make(Op::Mod, {node->args[0], constant(2)}));
    if (node->op != Op::Mod || first_unused_slot(node->args[1]) > width_) return node;
    if (kIsByAVariable(*node)) add_once(moduli_, node->args[1]);
    const Expr modulus = tidy(node->args[1]);
    if (modulus->op == Op::Constant && is_whole(modulus->value) && modulus->value != 0)
      add_once(remainders_, make(Op::Mod, {node->args[0], modulus}));
    return node;
  });
}

void Cases::plan_splits(const Instance& instance, const std::vector<int>& slots) {
  std::vector<Split> wanted;
  for (const int slot : slots) {
    const Expr number = instance.slot(slot);
    const auto cap = slot < instance.fields ? cap_of(instance, slot) : std::nullopt;
    const i64 modulus = common_modulus(remainders_, [&](const Expr& e) { return uses_slot(e, slot); });
    wanted.insert(cap ? wanted.begin() : wanted.end(), cap ? Split{number, *cap + 1} : Split{number, 0, modulus});
    const i64 own = common_modulus(remainders_, [&](const Expr& e) { return same(e, number); });
    if (slot >= instance.fields && moduli_.size() > 1 && own > 1 && own <= kMostCases)
      selectors_.push_back({number, 0, own});
  }
  i64 cases = 1;
  for (const Split& split : wanted) {
    const i64 own = split.small + split.modulus;
    if (own == 1 || cases * own > kMostCases) continue;
    cases *= own;
    splits_.push_back(split);
  }
  const i64 modulus =
      common_modulus(remainders_, [](const Expr& e) { return find_node(e, kIsByAVariable) != nullptr; });
  if (cases * modulus <= kMostCases) modulus_of_remainders_ = modulus;
}

std::string Cases::lemmas() const {
  std::string text;
  const auto state = [&](const std::string& name, i64 small, i64 modulus) {
    std::vector<std::string> ways;
    while (std::ssize(ways) < small) ways.push_back(fmt::format("x = {}", ways.size()));
    for (i64 left = 0; left < modulus; ++left) ways.push_back(fmt::format("x = {} * y + {}", modulus, left));
    const std::string bound = small > 0 ? fmt::format("y < 0 ∨ {} ≤ y", small) : "True";
    text += fmt::format(
        R"(
theorem {}_{} (x : Int) : ∃ y : Int, ({}) ∧ ({}) := ⟨{}, by decide_sums⟩
)",
        prefix_, name, bound, fmt::join(ways, " ∨ "),
        small > 0 ? fmt::format("if 0 ≤ x ∧ x < {0} then {0} else x", small) : fmt::format("x / {}", modulus));
  };
  for (const auto& [variable, small, modulus] : splits_) state(std::to_string(variable->index), small, modulus);
  if (modulus_of_remainders_ > 1) state("r", 0, modulus_of_remainders_);
  return text;
}

std::string Cases::split() const {
  std::string text;
  for (const auto& [variable, small, modulus] : splits_) {
    text += fmt::format("  all_goals obtain ⟨y{0}, _, {1}⟩ := {2}_{0} x{0}\n", variable->index,
                        repeated(fmt::format("is{}", variable->index), small + modulus), prefix_);
  }
  return text;
}

std::vector<Expr> Cases::conditions() const {
  std::vector<Expr> all{truth(true)};
  for (const auto& [variable, small, modulus] : splits_) {
    std::vector<Expr> finer;
    for (const Expr& coarse : all) {
      for (i64 value = 0; value < small; ++value)
        finer.push_back(all_of({coarse, compare_to(variable, Op::Equal, value)}));
      for (i64 left = 0; left < modulus; ++left) {
        const Expr own =
            small > 0 ? compare_to(variable, Op::GreaterEqual, small) : has_remainder(variable, modulus, left);
        finer.push_back(all_of({coarse, own}));
      }
    }
    all = std::move(finer);
  }
  return all;
}

std::string Cases::by_moduli(std::string_view hypotheses) const {
  std::string text = rules_have_moduli_ ? fmt::format("  all_goals revert {}\n", hypotheses) : "";
  for (const auto& [variable, small, modulus] : selectors_) {
    std::vector<std::string> ways;
    while (std::ssize(ways) < modulus)
      ways.push_back(fmt::format("x{} % {} = {}", variable->index, modulus, ways.size()));
    text += fmt::format(R"(  all_goals obtain {} : {} := (by omega) <;> try (exfalso; omega)
  all_goals drop_other_cases x{}
)",
                        repeated("known", modulus), fmt::join(ways, " ∨ "), variable->index);
  }
  std::set<Number> divisors;
  for (const Expr& remainder : remainders_) divisors.insert(abs(remainder->args[1]->value));
  std::string shared;
  for (const Number& divisor : divisors)
    shared += fmt::format(" have := same_remainder turns {};", divisor.to_string());
  for (const Expr& modulus : moduli_) {
    text += fmt::format(R"(  all_goals try (
    obtain ⟨r, own, near, turns, _⟩ := by_remainder x0 {}
    simp only [↓own, near]
   {} clear own near turns)
)",
                        Terms::numbered(width_).argument(modulus), shared);
  }
  return text + "  all_goals unwrap\n";
}

std::string Cases::finish(std::string_view hypotheses, bool is_split) const {
  std::string text = "  all_goals unfold_game\n";
  if (!moduli_.empty()) text += by_moduli(hypotheses);
  if (is_split && modulus_of_remainders_ > 1) {
    text += fmt::format("  all_goals try (obtain ⟨y, _, {}⟩ := {}_r r <;> try (exfalso; omega))\n",
                        repeated("rfl", modulus_of_remainders_), prefix_);
  }
  if (is_split && (!splits_.empty() || modulus_of_remainders_ > 1)) {
    text += "  all_goals (";
    for (const Split& split : splits_) text += fmt::format("subst is{}; ", split.variable->index);
    text += "work_out_remainders)\n";
    if (is_short_) text += "  all_goals try (intros; omega)\n";
  }
  return text + "  all_goals decide_sums\n";
}

}  // namespace lastmove::lean
