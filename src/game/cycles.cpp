#include "game/cycles.hpp"

#include <algorithm>

namespace lastmove {

Cycle least_cycle(Terms terms, Cycle cycle) {
  // The least period divides every other, so prime factors are tried one at a time.
  i64 rest = cycle.period;
  for (i64 factor = 2; rest > 1; ++factor) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor == 0; rest /= factor) {
      const Terms block = terms.subspan(cycle.preperiod, cycle.period);
      const i64 shorter = cycle.period / factor;
      if (std::equal(block.begin() + shorter, block.end(), block.begin())) cycle.period = shorter;
    }
  }
  while (cycle.preperiod > 0 && terms[cycle.preperiod - 1] == terms[cycle.preperiod - 1 + cycle.period])
    --cycle.preperiod;
  return cycle;
}

}  // namespace lastmove
