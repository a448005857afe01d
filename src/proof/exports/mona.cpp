// In MONA's logic a number is a few finite sets of places: place p is in set b if bit b of that digit is 1.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <set>

#include "automata/operations.hpp"
#include "proof/exports/checkers.hpp"
#include "proof/exports/preamble.hpp"

namespace lastmove {
namespace {

int bits_for(int values) { return std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(values - 1)))); }

std::vector<std::string> sets_of(const std::string& name, int bits) {
  std::vector<std::string> sets;
  for (int bit = 0; bit < bits; ++bit) sets.push_back(fmt::format("{}_{}", name, bit));
  return sets;
}

std::string has_code(const std::string& place, const std::vector<std::string>& sets, int code) {
  std::vector<std::string> tests;
  for (int bit = 0; bit < count(sets); ++bit)
    tests.push_back(fmt::format("{} {} {}", place, (code >> bit & 1) != 0 ? "in" : "notin", sets[bit]));
  return fmt::to_string(fmt::join(tests, " & "));
}

class MonaWriter {
 public:
  MonaWriter(const PlainProof& proof, Budget& budget) : proof_(proof), bits_(bits_for(proof.system->radix())) {
    define_automaton("number", constant_automaton(*proof.system, true, {0}, budget));
    define_automaton("plus", adder_of(*proof.system, budget));
    define_order();
    for (int i = 0; i < count(proof.automata); ++i)
      define_automaton(fmt::format("automaton{}", i + 1), proof.automata[i]);
  }

  std::string text() {
    std::string steps = as_comment("#", tr("The automaton for adding is right, by induction.")) + adder_is_right();
    for (int i = 0; i < count(proof_.steps); ++i) {
      const auto& [statement, violation] = proof_.steps[i];
      steps += fmt::format("\n{}~{};\n", as_comment("#", tr("Step {number}. {statement}", i + 1, statement)),
                           condition(violation));
    }
    return "ws1s;\n\n" + definitions_ + '\n' + steps;
  }

 private:
  using Names = std::vector<std::string>;

  [[nodiscard]] std::string sets(const Names& numbers) const {
    Names all;
    for (const std::string& number : numbers) std::ranges::copy(sets_of(number, bits_), std::back_inserter(all));
    return fmt::to_string(fmt::join(all, ", "));
  }

  [[nodiscard]] std::string call(const std::string& name, const Names& numbers) const {
    return fmt::format("{}({})", name, sets(numbers));
  }

  [[nodiscard]] std::string some(const Names& numbers, const std::string& body) const {
    std::string guards;
    for (const std::string& number : numbers) guards += call("number", {number}) + " & ";
    return fmt::format("(ex2 {}: {}({}))", sets(numbers), guards, body);
  }

  void define(const std::string& name, const Names& numbers, const std::string& body) {
    defined_.insert(name);
    definitions_ += fmt::format("pred {}(var2 {}) =\n  {};\n", name, sets(numbers), body);
  }

  /// The state at place p is that after reading the places from the top down to p.
  void define_automaton(const std::string& name, const Automaton& automaton) {
    Names numbers;
    for (int track = 0; track < automaton.width(); ++track) numbers.push_back(fmt::format("y{}", track));
    const Names state = sets_of("q", bits_for(automaton.states()));
    Names moves;
    for (const auto& [from, to, columns] : arrows_of(automaton)) {
      Names readings;
      for (const Word& column : columns) readings.push_back(has_column(numbers, column));
      moves.push_back(fmt::format("({} & {} & ({}))", has_code("p + 1", state, from), has_code("p", state, to),
                                  fmt::join(readings, " | ")));
    }
    Names ends;
    for (int last = 0; last < automaton.states(); ++last) {
      if (automaton.accepting[last]) ends.push_back(has_code("0", state, last));
    }
    // Every set is finite, so far enough up the state is 0, and the digits are leading zeros.
    define(name, numbers,
           fmt::format("ex2 {}: ({}) & (all1 p:\n    {})", fmt::join(state, ", "), fmt::join(ends, " | "),
                       fmt::join(moves, " |\n    ")));
  }

  [[nodiscard]] std::string has_column(const Names& numbers, const Word& column) const {
    Names digits;
    for (int track = 0; track < count(column); ++track)
      digits.push_back(has_code("p", sets_of(numbers[track], bits_), column[track]));
    return fmt::to_string(fmt::join(digits, " & "));
  }

  void define_order() {
    Names equal;
    Names same_digit;
    std::string lower_digit = "false";
    for (int bit = 0; bit < bits_; ++bit) {
      equal.push_back(fmt::format("x_{0} = y_{0}", bit));
      same_digit.push_back(fmt::format("(r in x_{0} <=> r in y_{0})", bit));
      lower_digit = fmt::format("(p notin x_{0} & p in y_{0} | (p in x_{0} <=> p in y_{0}) & {1})", bit, lower_digit);
    }
    define("equal", {"x", "y"}, fmt::to_string(fmt::join(equal, " & ")));
    define("less", {"x", "y"},
           fmt::format("ex1 p: {} & (all1 r: r > p => {})", lower_digit, fmt::join(same_digit, " & ")));
    define("is0", {"x"}, "all1 p: " + has_code("p", sets_of("x", bits_), 0));
    define("next", {"x", "y"},
           fmt::format("{} & ~{}", call("less", {"x", "y"}),
                       some({"z"}, call("less", {"x", "z"}) + " & " + call("less", {"z", "y"}))));
    define("is1", {"x"}, some({"z"}, call("is0", {"z"}) + " & " + call("next", {"z", "x"})));
  }

  /// x + 0 = x; and x + (y + 1) is the number after x + y.
  [[nodiscard]] std::string adder_is_right() const {
    const auto never = [&](const Names& numbers, const std::string& given, const std::string& one,
                           const std::string& other) {
      return fmt::format("~{};\n", some(numbers, fmt::format("{} & ~({} <=> {})", given, one, other)));
    };
    return never({"x", "y", "z"}, call("is0", {"y"}), call("plus", {"x", "y", "z"}), call("equal", {"x", "z"})) +
           never({"x", "y", "w", "z"}, call("next", {"y", "w"}), call("plus", {"x", "w", "z"}),
                 some({"v"}, call("plus", {"x", "y", "v"}) + " & " + call("next", {"v", "z"})));
  }

  /// y = factor * x, by doubling.
  std::string times(const Number& factor, const std::string& x, const std::string& y) {
    const std::string name = factor == 1 ? "equal" : "times" + factor.to_string();
    if (!defined_.contains(name)) {
      const bool is_odd = mod(factor, 2) == 1;
      const std::string part = times(is_odd ? factor - 1 : factor / 2, "x", "z");
      define(name, {"x", "y"}, some({"z"}, part + " & " + call("plus", {"z", is_odd ? "x" : "z", "y"})));
    }
    return call(name, {x, y});
  }

  std::string is_constant(const Number& value, const std::string& x) {
    const std::string name = "is" + value.to_string();
    if (!defined_.contains(name)) {
      const bool is_odd = mod(value, 2) == 1;
      const std::string part = is_constant(is_odd ? value - 1 : value / 2, "z");
      define(name, {"x"},
             some({"z"}, part + " & " + (is_odd ? call("next", {"z", "x"}) : call("plus", {"z", "z", "x"}))));
    }
    return call(name, {x});
  }

  using Use = FunctionRef<std::string(const std::string& number)>;

  /// `use` of a new number that `meaning` describes.
  std::string with_new(Use meaning, Use use) {
    const std::string number = fmt::format("t{}", ++temporaries_);
    const std::string described = meaning(number);
    return some({number}, described + " & " + use(number));
  }

  /// `use` of the sum's value.
  std::string with_sum(BalancedTest::Side side, Use use) {
    if (side.sum.empty()) return with_new([&](const std::string& t) { return is_constant(side.constant, t); }, use);
    const auto term = side.sum.extract(side.sum.begin());
    const std::string x = fmt::format("x{}", term.key());
    if (side.sum.empty() && side.constant == 0)
      return term.mapped() == 1 ? use(x)
                                : with_new([&](const std::string& t) { return times(term.mapped(), x, t); }, use);
    const auto is_total = [&](const std::string& total) {
      return with_sum({{{term.key(), term.mapped()}}, 0}, [&](const std::string& first) {
        return with_sum(side, [&](const std::string& rest) { return call("plus", {first, rest, total}); });
      });
    };
    return with_new(is_total, use);
  }

  std::string test_of(const Expr& comparison) {
    using enum Comparison;
    const BalancedTest test(comparison);
    const Comparison sign = test.sign;
    const std::string text = with_sum(test.left, [&](const std::string& left) {
      const std::string inner = with_sum(test.right, [&](const std::string& right) {
        if (sign == Equal || sign == NotEqual) return call("equal", {left, right});
        return call("less", sign == Less || sign == GreaterEqual ? Names{left, right} : Names{right, left});
      });
      return test.quotient ? some({fmt::format("x{}", *test.quotient)}, inner) : inner;
    });
    return sign == Equal || sign == Less || sign == Greater ? text : "(~" + text + ")";
  }

  std::string condition(const Expr& e) {
    if (e->op == Op::True || e->op == Op::False) return to_string(e);
    if (is_comparison(e->op)) return test_of(e);
    Names parts;
    for (const Expr& arg : e->args)
      parts.push_back(arg->op == Op::Slot ? fmt::format("x{}", arg->index) : condition(arg));
    if (e->op == Op::Accepts) return call(fmt::format("automaton{}", proof_.number_of(*e->automaton) + 1), parts);
    if (e->op == Op::Exists) return some({parts.begin(), parts.end() - 1}, parts.back());
    if (e->op == Op::Not) return "(~" + parts[0] + ")";
    return fmt::format("({})", fmt::join(parts, e->op == Op::And ? " & " : (e->op == Op::Or ? " | " : " <=> ")));
  }

  const PlainProof& proof_;
  int bits_;  // of a digit
  std::string definitions_;
  std::set<std::string> defined_;
  int temporaries_ = 0;
};

}  // namespace

std::string mona_file(const PlainProof& proof, Budget& budget) {
  return "# lastmove certificate for MONA, format 1\n#\n" +
         as_comment("#", tr("Check it with: mona -q FILE. It must answer that the formula is valid.") + "\n\n" +
                             proof.preamble) +
         '\n' + MonaWriter(proof, budget).text();
}

}  // namespace lastmove
