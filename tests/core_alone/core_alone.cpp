// A program that links all of the core and nothing else: no Z3, SQLite, server, threads or file writers.
#include <cstdio>

#include "formats/formats.hpp"

int main() try {
  using namespace lastmove;
  const Solution periodic = solve("1, 4 vs 2, 3");
  std::fputs(to_terminal(document_of(periodic), {}).c_str(), stdout);
  const bool proves_a_period = periodic.status == Status::Proved && periodic.preperiod == 12 && periodic.period == 1;
  const Proof coins =
      prove("piles m, n; take 1 from any; move any -= 1, other += 1; take 1 from all", {}, "even(m) and even(n)");
  const Proof family = prove("take 1, k vs 2, k - 1; require k >= 3", {.time = 120});
  std::fputs(to_terminal(document_of(family), {}).c_str(), stdout);
  return proves_a_period && coins.status == Status::Proved && family.status == Status::Proved ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
