// Plain scalar programs, each written for one game, that typed rules are measured against. bench/run.py runs them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace {

using u64 = std::uint64_t;

/// A byte for each position.
class Board {
 public:
  explicit Board(std::size_t side) : side_(side), cells_(side * side) {}
  char& operator()(std::size_t a, std::size_t b) { return cells_[a * side_ + b]; }

 private:
  std::size_t side_;
  std::vector<char> cells_;
};

/// A queen that may also move as a knight. No line holds two losses.
u64 maharaja(std::size_t largest) {
  Board lost(largest + 1);
  std::vector<char> column_has(largest + 1);
  std::vector<char> diagonal_has(2 * largest + 1);
  u64 losses = 0;
  for (std::size_t a = 0; a <= largest; ++a) {
    bool row_has = false;
    for (std::size_t b = 0; b <= largest; ++b) {
      char& diagonal = diagonal_has[largest + a - b];
      if (row_has || column_has[b] != 0 || diagonal != 0) continue;
      if ((a > 0 && b > 1 && lost(a - 1, b - 2) != 0) || (a > 1 && b > 0 && lost(a - 2, b - 1) != 0)) continue;
      lost(a, b) = column_has[b] = diagonal = 1;
      row_has = true;
      ++losses;
    }
  }
  return losses;
}

/// A pile grows by one or doubles, until the sum reaches the goal. Counts the losses with both below half of it.
u64 exam(std::size_t goal) {
  Board lost(goal);
  u64 losses = 0;
  for (std::size_t a = goal - 1; a > 0; --a) {
    for (std::size_t b = goal - 1 - a; b > 0; --b) {
      if (a + b + std::max(a, b) >= goal) continue;
      if (lost(a, b + 1) != 0 || lost(a + 1, b) != 0 || lost(a, 2 * b) != 0 || lost(2 * a, b) != 0) continue;
      lost(a, b) = 1;
      losses += 2 * std::max(a, b) + 2 <= goal ? 1 : 0;
    }
  }
  return losses;
}

/// A multiple of one pile is taken from the other. Each loss marks what can move to it.
u64 euclid(std::size_t largest) {
  Board marked(largest + 1);
  u64 losses = 0;
  for (std::size_t a = 1; a <= largest; ++a) {
    for (std::size_t b = 1; b <= largest; ++b) {
      if (marked(a, b) != 0) continue;
      ++losses;
      for (std::size_t more = b + a; more <= largest; more += a) marked(a, more) = 1;
      for (std::size_t more = a + b; more <= largest; more += b) marked(more, b) = 1;
    }
  }
  return losses;
}

/// Counts the Grundy values of Wythoff's game that are 7, with a set of the values on each line.
u64 queen_values(std::size_t largest) {
  using Set = std::vector<u64>;
  const Set none(3 * largest / 64 + 1);
  std::vector<Set> columns(largest + 1, none);
  std::vector<Set> diagonals(2 * largest + 1, none);
  u64 sevens = 0;
  for (std::size_t a = 0; a <= largest; ++a) {
    Set row = none;
    for (std::size_t b = 0; b <= largest; ++b) {
      const std::array lines{row.data(), columns[b].data(), diagonals[largest + a - b].data()};
      std::size_t word = 0;
      u64 gaps = 0;
      while ((gaps = ~(lines[0][word] | lines[1][word] | lines[2][word])) == 0) ++word;
      for (u64* line : lines) line[word] |= gaps & -gaps;
      sevens += word == 0 && std::countr_zero(gaps) == 7 ? 1 : 0;
    }
  }
  return sevens;
}

/// By Brent's search, with a shift register for each value.
u64 grundy_period(std::uint32_t moves) {
  const std::uint32_t kept = 2 * std::bit_floor(moves) - 1;
  std::array<std::uint32_t, 32> now{};
  std::array<std::uint32_t, 32> mark{};
  std::size_t values = 0;
  for (u64 stretch = 1;; stretch *= 2) {
    for (u64 period = 1; period <= stretch; ++period) {
      std::size_t value = 0;
      while ((now[value] & moves) != 0) ++value;
      values = std::max(values, value + 1);
      std::uint32_t differs = 0;
      for (std::size_t each = 0; each < values; ++each) {
        now[each] = (2 * now[each] + (each == value ? 1 : 0)) & kept;
        differs |= now[each] ^ mark[each];
      }
      if (differs == 0) return period;
    }
    mark = now;
  }
}

u64 grundy_period_sum(std::size_t largest) {
  u64 sum = 0;
  for (std::uint32_t moves = 1; moves >> largest == 0; ++moves) sum += grundy_period(moves);
  return sum;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> args(argv + 1, argv + argc);
  const std::map<std::string, u64 (*)(std::size_t)> jobs{{"maharaja", maharaja},
                                                         {"exam", exam},
                                                         {"euclid", euclid},
                                                         {"queen-values", queen_values},
                                                         {"grundy-periods", grundy_period_sum}};
  const u64 figure = jobs.at(args.at(0))(std::stoul(args.at(1)));
  fmt::print("{{\"{}\": {}}}\n", args[0] == "grundy-periods" ? "grundy_period_sum" : "count", figure);
} catch (const std::exception&) {
  std::fputs("This program is run by bench/run.py.\n", stderr);
  return 2;
}
