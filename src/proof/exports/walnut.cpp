#include <fmt/format.h>
#include <fmt/ranges.h>

#include "automata/operations.hpp"
#include "proof/exports/checkers.hpp"
#include "proof/exports/preamble.hpp"

namespace lastmove {
namespace {

// Walnut's order is that of the words, and its 1 is the word 1. Numbers have one successor, so these fix addition.
constexpr std::array<std::string_view, 4> kWalnutAdderSteps{
    "A x,y (x+0=y <=> x=y)",
    "A x,y (x+1=y <=> (x<y & ~(E z (x<z & z<y))))",
    "A x,y,z (x+(y+1)=z <=> (x+y)+1=z)",
    "A x (x=1 <=> (0<x & ~(E z (0<z & z<x))))",
};

std::string walnut_automaton(const Automaton& automaton, const std::string& alphabet) {
  std::string text = fmt::format("{}\n", fmt::join(std::vector(automaton.width(), alphabet), " "));
  const std::vector<Arrow> arrows = arrows_of(automaton);
  auto arrow = arrows.begin();
  for (int state = 0; state < automaton.states(); ++state) {
    text += fmt::format("\n{} {}\n", state, automaton.accepting[state] ? 1 : 0);
    for (; arrow != arrows.end() && arrow->from == state; ++arrow) {
      for (const Word& column : arrow->columns) text += fmt::format("{} -> {}\n", fmt::join(column, " "), arrow->to);
    }
  }
  return text;
}

std::string walnut_sum(const BalancedTest::Side& side) {
  std::vector<std::string> terms;
  for (const auto& [slot, factor] : side.sum)
    terms.push_back(fmt::format("{}x{}", factor == 1 ? "" : factor.to_string() + "*", slot));
  if (side.constant != 0 || terms.empty()) terms.push_back(side.constant.to_string());
  return fmt::to_string(fmt::join(terms, "+"));
}

std::string walnut_test(const Expr& comparison) {
  constexpr std::array kSigns{"=", "!=", "<", "<=", ">", ">="};
  const BalancedTest test(comparison);
  const std::string left = walnut_sum(test.left);
  const std::string right = walnut_sum(test.right);
  if (!test.quotient) return left + kSigns[static_cast<int>(test.sign)] + right;
  return fmt::format("({}(E x{} ({}={})))", test.sign == Comparison::Equal ? "" : "~", *test.quotient, left, right);
}

std::string walnut_condition(const PlainProof& proof, const Expr& e) {
  if (e->op == Op::True || e->op == Op::False) return e->op == Op::True ? "0=0" : "0=1";
  if (is_comparison(e->op)) return walnut_test(e);
  std::vector<std::string> parts;
  for (const Expr& arg : e->args)
    parts.push_back(arg->op == Op::Slot ? fmt::format("x{}", arg->index) : walnut_condition(proof, arg));
  if (e->op == Op::Accepts)
    return fmt::format("$lastmove{}({})", proof.number_of(*e->automaton) + 1, fmt::join(parts, ","));
  if (e->op == Op::Exists)
    return fmt::format("(E {} ({}))", fmt::join(parts.begin(), parts.end() - 1, ","), parts.back());
  if (e->op == Op::Not) return fmt::format("(~({}))", parts[0]);
  return fmt::format("({})", fmt::join(parts, e->op == Op::And ? " & " : (e->op == Op::Or ? " | " : " <=> ")));
}

}  // namespace

std::map<std::string, std::string> walnut_files(const PlainProof& proof, Budget& budget) {
  const NumberSystem& system = *proof.system;
  const std::string name = fmt::format("msd_{}{}", system.is_base() ? "" : "lastmove", fmt::join(system.factors, ""));
  std::map<std::string, std::string> files;
  std::string commands = "# lastmove certificate for Walnut, format 1\n#\n";
  commands += as_comment("#", tr("Every eval below must answer TRUE. Start Walnut with this folder as its --home-dir, "
                                 "and enter: load proof.txt;") +
                                  "\n\n" + proof.preamble);
  if (!system.is_base()) {
    const std::string digits = fmt::format("{{{}}}", fmt::join(first_tracks(system.radix()), ","));
    files[fmt::format("Custom Bases/{}.txt", name)] =
        walnut_automaton(constant_automaton(system, true, {0}, budget), digits);
    files[fmt::format("Custom Bases/{}_addition.txt", name)] = walnut_automaton(adder_of(system, budget), digits);
    commands += '\n' + as_comment("#", tr("The automaton for adding is right, by induction."));
    for (int i = 0; i < count(kWalnutAdderSteps); ++i)
      commands += fmt::format("eval adding{} \"?{} {}\";\n", i + 1, name, kWalnutAdderSteps[i]);
  }
  for (int i = 0; i < count(proof.automata); ++i)
    files[fmt::format("Automata Library/lastmove{}.txt", i + 1)] = walnut_automaton(proof.automata[i], name);
  for (int i = 0; i < count(proof.steps); ++i) {
    const auto& [statement, violation] = proof.steps[i];
    commands += fmt::format("\n{}eval step{} \"?{} ~({})\";\n",
                            as_comment("#", tr("Step {number}. {statement}", i + 1, statement)), i + 1, name,
                            walnut_condition(proof, violation));
  }
  files["Command Files/proof.txt"] = std::move(commands);
  return files;
}

}  // namespace lastmove
