// The operations on automata against plain arithmetic, in each number system.
#include <numeric>

#include "automata/lattice.hpp"
#include "automata/operations.hpp"
#include "automata/pattern.hpp"
#include "automata/relations.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

using Truth = std::function<bool(const Tuple&)>;

/// An automaton, and what it should accept. Track i reads number i of the tuple.
struct Relation {
  Automaton automaton;
  Truth holds;
  std::string text;
};

int zeros_at_the_end(const Word& word) {
  return static_cast<int>(std::find_if(word.rbegin(), word.rend(), std::identity()) - word.rbegin());
}

bool fits_pattern(const DigitPattern& pattern, std::span<const Word> columns, std::size_t part = 0) {
  using enum DigitPattern::Kind;
  if (pattern.kind == Column) return columns.size() == 1 && columns[0] == pattern.column;
  if (pattern.kind == Choice)
    return std::ranges::any_of(pattern.parts, [&](const DigitPattern& each) { return fits_pattern(each, columns); });
  const bool repeats = pattern.kind == Repeat;
  if (columns.empty() && repeats) return true;
  if (part == pattern.parts.size()) return columns.empty();
  for (std::size_t cut = repeats ? 1 : 0; cut <= columns.size(); ++cut) {
    if (fits_pattern(pattern.parts[part], columns.first(cut)) &&
        fits_pattern(pattern, columns.subspan(cut), repeats ? 0 : part + 1))
      return true;
  }
  return false;
}

class Automata : public testing::TestWithParam<int> {
 protected:
  static constexpr int kRounds = 8;
  static constexpr int kSide = 24;

  Relation random_relation(int width) {
    WeightedSum sum;
    std::string text;
    for (int track = 0; track < width; ++track) {
      sum[track] = dice_.between(1, 2) * (dice_.one_in(2) ? 1 : -1);
      text += fmt::format("{} x{}, ", sum[track].small(), track);
    }
    const auto total = [sum](const Tuple& tuple) {
      Number value;
      for (const auto& [track, factor] : sum) value = value + factor * tuple[track];
      return value;
    };
    const int bound = dice_.between(-6, 12);
    const int modulus = dice_.between(2, 3);
    const Number remainder = mod(Number(bound), modulus);
    const int kind = dice_.between(0, 2);
    text += fmt::format("kind {}, bound {}, modulus {}; ", kind, bound, modulus);
    if (kind == 0)
      return {sum_at_most(system_, sum, bound, budget_), [=](const Tuple& x) { return total(x) <= bound; }, text};
    if (kind == 1)
      return {sum_equals(system_, sum, bound, budget_), [=](const Tuple& x) { return total(x) == bound; }, text};
    return {sum_leaves(system_, sum, remainder, modulus, budget_),
            [=](const Tuple& x) { return mod(total(x), modulus) == remainder; }, text};
  }

  /// Small numbers, and huge ones that lie near to each other and to each other's doubles.
  Tuple random_tuple(int width) {
    const Number far = dice_.one_in(2) ? Number() : power(dice_.between(2, 99), dice_.between(1, 20));
    Tuple tuple;
    for (int track = 0; track < width; ++track) tuple.push_back(far * dice_.between(0, 2) + dice_.between(0, 12));
    return tuple;
  }

  void expect_right(const Relation& relation) {
    for (int i = 0; i < 200; ++i) {
      const Tuple tuple = random_tuple(relation.automaton.width());
      ASSERT_EQ(relation.automaton.accepts(tuple), relation.holds(tuple))
          << relation.text << testing::PrintToString(tuple);
    }
  }

  static std::vector<Tuple> pairs_in(const Tuple& least, const Tuple& most, const Truth& holds) {
    std::vector<Tuple> pairs;
    for (Number a = least[0]; a <= most[0]; a = a + 1) {
      for (Number b = least[1]; b <= most[1]; b = b + 1) {
        if (holds({a, b})) pairs.push_back({a, b});
      }
    }
    return pairs;
  }

  const NumberSystem& system_ = number_systems()[GetParam()];
  Dice dice_{GetParam()};
  Budget budget_{patient()};
};

TEST_P(Automata, WriteNumbersInOrder) {
  Word earlier;
  for (int x = 1; x < 2000; ++x) {
    const Word word = system_.word_of(x);
    ASSERT_EQ(system_.value_of(word), x);
    ASSERT_TRUE(comes_before(earlier, word)) << x;
    earlier = word;
  }
  // The words that the system's own automaton allows are just those.
  const int length = system_.radix() > 4 ? 4 : 7;
  const auto is_allowed = [&](const Word& word) {
    return kDead != std::accumulate(word.begin(), word.end(), 0, [&](int state, int digit) {
             return state == kDead ? kDead : system_.after(state, digit);
           });
  };
  EXPECT_EQ(Number(std::ranges::count_if(all_columns(system_, length), is_allowed)), system_.place_value(length));
}

TEST_P(Automata, CompareSums) {
  for (int round = 0; round < 2 * kRounds; ++round) expect_right(random_relation(1 + round % 3));
}

TEST_P(Automata, JoinConditions) {
  for (int round = 0; round < kRounds; ++round) {
    const Relation a = random_relation(2);
    const Relation b = random_relation(1 + round % 2);
    for (const Gate gate : {Gate::And, Gate::Or, Gate::Iff, Gate::Differ, Gate::AndNot}) {
      const auto joined = [&](const Tuple& x) {
        return (static_cast<int>(gate) >> ((a.holds(x) ? 2 : 0) + (b.holds(x) ? 1 : 0)) & 1) != 0;
      };
      expect_right({combine(a.automaton, gate, b.automaton, budget_), joined, a.text + b.text});
    }
    expect_right({complement(a.automaton, budget_), std::not_fn(a.holds), a.text});
    EXPECT_EQ(complement(complement(a.automaton, budget_), budget_), a.automaton) << a.text;
  }
}

TEST_P(Automata, RenameAndProjectTracks) {
  for (int round = 0; round < kRounds; ++round) {
    const Relation pair = random_relation(2);
    expect_right({renamed(pair.automaton, {1, 0}, budget_), [&](const Tuple& x) { return pair.holds({x[1], x[0]}); },
                  pair.text});
    expect_right({renamed(pair.automaton, {0, 0}, budget_), [&](const Tuple& x) { return pair.holds({x[0], x[0]}); },
                  pair.text});
    // If any second number will do, then one of these will. It may be longer than the first.
    const Automaton some = project(pair.automaton, 1, budget_);
    for (int x = 0; x < kSide; ++x)
      EXPECT_EQ(some.accepts({x}), !pairs_in({x, 0}, {x, 3 * kSide}, pair.holds).empty()) << pair.text << x;
  }
}

TEST_P(Automata, FindTheFirstWord) {
  for (int round = 0; round < kRounds; ++round) {
    const Relation relation = random_relation(1);
    std::optional<Word> first;
    for (int x = kSide; x >= 0; --x) {
      if (relation.holds({x})) first = system_.word_of(x);
    }
    EXPECT_EQ(first_word(relation.automaton, budget_), first) << relation.text;
  }
}

TEST_P(Automata, ReadDigits) {
  const auto word = [&](const Number& x) { return system_.word_of(x); };
  const Automaton every_second_place = place_values(system_, 2, budget_);
  const Automaton even = even_zeros(system_, budget_);
  const Automaton lowest = lowest_place(system_, budget_);
  const Automaton longer = shifted(system_, budget_);
  const Automaton sums = column_sums(system_, 2, 2, budget_);
  for (int x = 1; x < 5 * kSide; ++x) {
    const int zeros = zeros_at_the_end(word(x));
    Word with_a_zero = word(x);
    with_a_zero.push_back(0);
    EXPECT_EQ(every_second_place.accepts({x}), zeros % 2 == 0 && system_.place_value(zeros) == x) << x;
    EXPECT_EQ(even.accepts({x}), zeros % 2 == 0) << x;
    EXPECT_TRUE(longer.accepts({x, system_.value_of(with_a_zero)})) << x;
    for (int y = 0; y < 5 * kSide; ++y) {
      const Word digits = interleaved(system_, {x, y});
      bool are_even = true;
      for (std::size_t i = 0; i < digits.size(); i += 2) are_even = are_even && (digits[i] + digits[i + 1]) % 2 == 0;
      ASSERT_EQ(sums.accepts({x, y}), are_even) << x << " " << y;
      ASSERT_EQ(lowest.accepts({x, y}), system_.place_value(zeros) == y) << x << " " << y;
      ASSERT_EQ(longer.accepts({x, y}), word(y) == with_a_zero) << x << " " << y;
    }
  }
}

TEST_P(Automata, CountInABox) {
  for (int round = 0; round < kRounds; ++round) {
    const Relation relation = random_relation(2);
    const Tuple least = random_tuple(2);
    const Tuple most{least[0] + dice_.between(0, kSide), least[1] + dice_.between(0, kSide)};
    const std::vector<Tuple> pairs = pairs_in(least, most, relation.holds);
    const Lattice lattice(relation.automaton, least, most, budget_);
    std::vector<Tuple> visited;
    Tuple sums(2);
    lattice.for_each([&](const Tuple& tuple) {
      visited.push_back(tuple);
      sums = {sums[0] + tuple[0], sums[1] + tuple[1]};
      return true;
    });
    std::ranges::sort(visited);
    EXPECT_EQ(visited, pairs) << relation.text;
    EXPECT_EQ(lattice.totals().count, count(pairs)) << relation.text;
    EXPECT_EQ(lattice.totals().sums, sums) << relation.text;
    EXPECT_EQ(lattice.extreme(false), pairs.empty() ? std::nullopt : std::optional(pairs.front())) << relation.text;
    EXPECT_EQ(lattice.extreme(true), pairs.empty() ? std::nullopt : std::optional(pairs.back())) << relation.text;
  }
}

TEST_P(Automata, GiveAPatternThatMatchesTheSameNumbers) {
  std::vector<Automaton> automata{place_values(system_, 1, budget_), place_values(system_, 3, budget_),
                                  even_zeros(system_, budget_)};
  for (int round = 0; round < kRounds; ++round) automata.push_back(random_relation(1).automaton);
  int patterns = 0;
  for (const Automaton& automaton : automata) {
    const auto pattern = pattern_of(automaton, 40);
    if (!pattern) continue;
    ++patterns;
    for (int x = 0; x < 3 * kSide; ++x) {
      std::vector<Word> columns;
      for (const int digit : system_.word_of(x)) columns.push_back({digit});
      ASSERT_EQ(fits_pattern(*pattern, columns), automaton.accepts({x})) << x;
    }
  }
  EXPECT_GE(patterns, 2);
}

TEST_P(Automata, StopAtTheBudget) {
  EXPECT_FALSE(budget_.attempt(100'000, [&] { sum_leaves(system_, {{0, 1}, {1, 1}}, 0, 99'991, budget_); }));
}

INSTANTIATE_TEST_SUITE_P(EachSystem, Automata, testing::Range(0, count(number_systems())));

}  // namespace
}  // namespace lastmove
