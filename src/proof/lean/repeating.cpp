// Finds how a game of one pile repeats, with every value of its memory that play can reach.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>

#include "expr/interval.hpp"
#include "expr/sets.hpp"
#include "game/eventual.hpp"
#include "game/moves.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/lean/parts.hpp"
#include "proof/samples.hpp"
#include "solvers/sequences.hpp"

namespace lastmove::lean {
namespace {

constexpr std::size_t kMostMemories = 64;
constexpr i64 kTimesSeen = 6;  // guess_cycle needs the table to be several times as long as what it finds

/// What is the same for a whole line of sizes: whether a position exists, and for each mover, who loses.
using Column = std::vector<u64>;

Fields at_size(i64 size, const Fields& memory) {
  Fields state{size};
  state.insert(state.end(), memory.begin(), memory.end());
  return state;
}

/// The memories of the starts below `sizes`, and all that moves from such sizes make of them. Nothing if there are too
/// many, or some move does not lower the pile.
std::optional<std::vector<Fields>> reached_memories(const Instance& instance, i64 sizes, Budget& budget) {
  std::vector<Fields> found;
  const auto meet = [&](const Fields& state) {
    const Fields memory(state.begin() + 1, state.end());
    if (std::ranges::count(found, memory) == 0) found.push_back(memory);
    return found.size() <= kMostMemories;
  };
  for (i64 size = 0; size < sizes; ++size) {
    if (const auto start = start_state(instance, {size}); start && !meet(*start)) return std::nullopt;
  }
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (i64 size = 0; size < sizes; ++size) {
      const Fields state = at_size(size, found[i]);
      const auto lowers = [&](const Fields& next, const Move&) { return next[0] < size && meet(next); };
      for (int mover = 0; mover < instance.movers() && exists(instance, state); ++mover) {
        if (!for_each_move(instance, state, mover, budget, lowers)) return std::nullopt;
      }
    }
  }
  std::ranges::sort(found);
  return found;
}

std::vector<Interval> box_of(const std::vector<Fields>& memories) {
  std::vector<Interval> box{{0, {}}};
  for (std::size_t i = 0; i < memories[0].size(); ++i) {
    const auto [least, most] = std::ranges::minmax(memories, {}, [&](const Fields& memory) { return memory[i]; });
    box.push_back({least[i], most[i]});
  }
  return box;
}

/// For each loop, all the values that it may have. Nothing if they are not bounded.
std::optional<std::vector<Runs>> values_of_loops(const Move& move, const std::vector<Interval>& box, Budget& budget) {
  const std::vector<Interval> sides = with_loops(box, move.loops);
  std::vector<Runs> values;
  for (const Expr& set : move.loops) {
    const auto& [least, most] = sides[box.size() + values.size()];
    if (!least || !most || *most - *least > kMostWorkedOut) return std::nullopt;
    values.push_back(is_closed(set) ? members(set, {}, most, budget) : Runs{{ceil(*least), floor(*most)}});
  }
  return values;
}

/// Nothing unless a large pile has the same choices as that pile one period later.
std::optional<std::vector<Choice>> all_choices(const Seat& seat, const std::vector<Fields>& memories, Budget& budget) {
  const std::vector<Interval> box = box_of(memories);
  std::vector<Choice> list;
  for (const Move& move : seat.simple_moves) {
    const auto loops = values_of_loops(move, box, budget);
    const auto is_bounded = [&](const Expr& value) {
      return bounds(value, with_loops(box, move.loops)).most.has_value();
    };
    if (!loops || !std::ranges::all_of(move.as_written, is_bounded)) return std::nullopt;
    for_each_combination(*loops, [&](const Fields& values) {
      const std::vector<Expr> chosen = mapped(values, [](const Number& value) { return constant(value); });
      Choice& choice = list.emplace_back(Choice{move.order});
      for (const Expr& value : move.as_written) choice.values.push_back(substitute(value, chosen, count(box)));
      return std::ssize(list) <= kMostWorkedOut;
    });
  }
  return list;
}

/// For each size: for each memory in turn, Sample::facts, or zeros where there is no position.
std::vector<Column> columns_of(const Instance& instance, const std::vector<Fields>& memories, i64 sizes, Solve solve,
                               Budget& budget) {
  std::vector<SampledRange> box{{0, sizes - 1}};
  const std::vector<Interval> sides = box_of(memories);
  for (const auto& [least, most] : std::span(sides).subspan(1))
    box.push_back({least.value().small(), most.value().small()});
  const int movers = instance.movers();
  std::vector<Column> columns(sizes, Column(memories.size() * movers));
  for (const auto& [point, facts] : solve_box(instance, box, solve, budget)) {
    const auto memory = std::ranges::find(memories, Fields(point.begin() + 1, point.end()));
    if (memory != memories.end())
      std::ranges::copy(facts, columns[point[0]].begin() + (memory - memories.begin()) * movers);
  }
  return columns;
}

std::optional<Cycle> cycle_of(const std::vector<Column>& columns, Budget& budget) {
  std::map<Column, std::uint32_t> numbers;
  std::vector<std::uint32_t> terms;
  terms.reserve(columns.size());
  for (const Column& column : columns) terms.push_back(numbers.emplace(column, numbers.size()).first->second);
  return guess_cycle(terms, budget);
}

Expr marked(const Instance& instance, std::span<const Column> columns, int place, int formula) {
  constexpr std::size_t kBitsInADigit = 4;
  std::vector<int> digits((columns.size() + kBitsInADigit - 1) / kBitsInADigit);
  for (std::size_t size = 0; size < columns.size(); ++size)
    digits[size / kBitsInADigit] |= static_cast<int>(columns[size][place] >> formula & 1) << size % kBitsInADigit;
  while (!digits.empty() && digits.back() == 0) digits.pop_back();
  if (digits.empty()) return truth(false);
  const std::string name = fmt::format("Marked 0x{:x} {{}}", fmt::join(digits.rbegin(), digits.rend(), ""));
  return with_args(variable(Op::Call, 0, name), {instance.slot(0)});
}

Formulas read_off(const Instance& instance, std::span<const Column> columns, const std::vector<Fields>& memories) {
  Formulas formulas(instance.movers());
  for (int mover = 0; mover < count(formulas); ++mover) {
    for (int formula = 0; formula < formulas_per_mover(instance); ++formula) {
      std::vector<Expr> ways;
      for (const Fields& memory : memories) {
        const Expr table = marked(instance, columns, count(ways) * count(formulas) + mover, formula);
        ways.push_back(all_of({slots_are(instance, memory, 1), table}));
      }
      formulas[mover].push_back(any_of(ways));
    }
  }
  return formulas;
}

/// Where each single test of the formulas starts to repeat. A remainder does not count beside a bound that fails there.
std::optional<Cycle> cycle_of(const Formulas& formulas, Budget& budget) {
  const Interval large{kMostWorkedOut, {}};
  const auto without_dead_remainders = [&](const Expr& node) {
    if (node->op != Op::And || decide(node, {&large, 1}) != false) return node;
    std::vector<Expr> bounds = node->args;
    std::erase_if(bounds, [&](const Expr& part) { return decide(part, {&large, 1}) != false; });
    return all_of(bounds);
  };
  std::vector<Expr> tests;
  rewrite(rewrite(make(Op::Or, all_formulas(formulas)), without_dead_remainders), [&](const Expr& node) {
    if (type_of(node) == Type::Condition && !is_connective(node->op)) tests.push_back(node);
    return node;
  });
  const auto phase = phase_of(tests, budget);
  if (!phase || phase->threshold > kMostWorkedOut) return std::nullopt;
  return Cycle{std::max<i64>(ceil(phase->threshold).small(), 0), phase->modulus};
}

}  // namespace

bool is_long(const Formulas& formulas) {
  constexpr int kMostToRead = 80;
  return test_count(formulas) > kMostToRead;
}

std::optional<Argument> argue_by_sizes(const std::shared_ptr<const Instance>& game, const Theorem* theorem, Solve solve,
                                       Budget& budget) {
  const Instance& instance = *game;
  if (!instance.one_pile() || instance.is_family() || instance.kind.splits || instance.kind.scores ||
      (theorem != nullptr && instance.has_memory()))
    return std::nullopt;
  const auto rules = as_finite_state(instance, {}, budget);
  if (!rules || rules->phase.threshold + rules->phase.modulus + rules->reach > kMostWorkedOut) return std::nullopt;
  const i64 regular = std::max<i64>(ceil(rules->phase.threshold).small(), 0);
  const auto memories = reached_memories(instance, regular + rules->phase.modulus + rules->reach + 1, budget);
  if (!memories || memories->empty()) return std::nullopt;

  Repeating repeating{.memories = *memories};
  i64 moves = 0;
  for (const Seat& seat : instance.seats) {
    const auto choices = all_choices(seat, *memories, budget);
    if (!choices) return std::nullopt;
    if (repeating.choices.empty() || !Names(instance).are_alike())
      moves += (1 + cost_of_moves(instance, std::ssize(*choices))) * std::ssize(*memories);
    repeating.choices.push_back(*choices);
  }
  const i64 most_sizes = kMostWorkedOut / moves;
  std::vector<Column> columns;
  if (theorem == nullptr) columns = columns_of(instance, *memories, kTimesSeen * (most_sizes + 1), solve, budget);
  const auto cycle = theorem != nullptr ? cycle_of(theorem->formulas, budget) : cycle_of(columns, budget);
  if (!cycle) return std::nullopt;
  repeating.period = std::lcm(cycle->period, rules->phase.modulus);
  repeating.settled = cycle->preperiod + repeating.period;
  repeating.sizes = std::max(cycle->preperiod + rules->reach, regular) + repeating.period;
  if (repeating.sizes > most_sizes) return std::nullopt;
  if (theorem != nullptr) return Argument{*theorem, std::move(repeating)};
  repeating.table = cycle;
  const auto first_turn = std::span(columns).first(cycle->preperiod + cycle->period);
  return Argument{{.instance = game, .formulas = read_off(instance, first_turn, *memories)}, std::move(repeating)};
}

}  // namespace lastmove::lean
