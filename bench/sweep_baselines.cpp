// Plain scalar programs for the jobs that sweeps and big tables are measured on. bench/run.py runs them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace {

using u64 = std::uint64_t;
using Wide = unsigned __int128;

struct Figures {
  u64 games = 0;
  u64 period_sum = 0;
  u64 max_period = 0;
  u64 max_preperiod = 0;

  /// Brent's search on a shift register. `newest` masks the bits that one step brings in.
  template <class Register, class Step>
  void add(Register newest, Step step) {
    Register mark = 0;
    Register ahead = step(mark);
    u64 period = 1;
    for (u64 stretch = 1; ahead != mark; ahead = step(ahead), ++period) {
      if (period < stretch) continue;
      mark = ahead;
      stretch *= 2;
      period = 0;
    }
    Register behind = ahead = 0;
    for (u64 i = 0; i < period; ++i) ahead = step(ahead);
    for (u64 size = 1; ahead != behind; ++size) {
      ahead = step(ahead);
      behind = step(behind);
      if (((ahead ^ behind) & newest) != 0) max_preperiod = std::max(max_preperiod, size);
    }
    ++games;
    period_sum += period;
    max_period = std::max(max_period, period);
  }

  template <class Register>
  void add_same_moves(Register moves, int largest) {
    const Register kept = (Register{1} << largest) - 1;
    add(Register{1},
        [=](Register losses) -> Register { return (2 * losses + ((losses & moves) == 0 ? 1 : 0)) & kept; });
  }
};

Figures sweep(const std::string& job, int size) {
  Figures figures;
  for (unsigned set = 1; job == "subsets" && set >> size == 0; ++set)
    figures.add_same_moves(set, static_cast<int>(std::bit_width(set)));
  for (u64 first = 1; job == "pairs" && first >> size == 0; ++first) {
    for (u64 second = 1; second >> size == 0; ++second) {  // the first mover's losses are the low half
      constexpr u64 kNewest = 1 | u64{1} << 32;
      const u64 kept = (kNewest << size) - kNewest;
      figures.add(kNewest, [=](u64 both) {
        return (2 * both + u64{(both >> 32 & first) == 0} + (u64{(both & second) == 0} << 32)) & kept;
      });
    }
  }
  for (int m = 5; job == "five" && m <= size; ++m) {
    for (int b = 2; 2 * b < m; ++b) {
      for (int a = 1; a < b; ++a) {
        const auto bit = [](int amount) { return Wide{1} << (amount - 1); };
        figures.add_same_moves(bit(a) | bit(b) | bit(m - b) | bit(m - a) | bit(m), m);
      }
    }
  }
  return figures;
}

std::size_t grid_losses(std::size_t side) {
  const std::vector<std::array<std::size_t, 2>> moves{{2, 1}, {1, 2}, {3, 3}, {0, 5}};
  std::vector<char> lost(side * side);
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = 0; b < side; ++b) {
      const auto wins = [&](const auto& move) {
        return move[0] <= a && move[1] <= b && lost[(a - move[0]) * side + b - move[1]] != 0;
      };
      lost[a * side + b] = static_cast<char>(std::ranges::none_of(moves, wins));
    }
  }
  return std::ranges::count(lost, 1);
}

std::size_t square_losses(std::size_t size) {
  std::vector<bool> won(size);
  std::size_t losses = 0;
  for (std::size_t n = 0; n < size; ++n) {
    if (won[n]) continue;
    ++losses;
    for (std::size_t target = n + 1, gap = 3; target < size; target += gap, gap += 2) won[target] = true;
  }
  return losses;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> args(argv + 1, argv + argc);
  const int size = std::stoi(args.at(1));
  if (args[0] == "grid" || args[0] == "squares") {
    fmt::print("{{\"count\": {}}}\n", args[0] == "grid" ? grid_losses(size + 1) : square_losses(size + 1));
    return 0;
  }
  const auto [games, sum, period, preperiod] = sweep(args[0], size);
  fmt::print("{{\"games\": {}, \"period_sum\": {}, \"max_period\": {}, \"max_preperiod\": {}}}\n", games, sum, period,
             preperiod);
} catch (const std::exception&) {
  std::fputs("This program is run by bench/run.py.\n", stderr);
  return 2;
}
