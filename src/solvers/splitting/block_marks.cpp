#include "solvers/splitting/block_marks.hpp"

#include <algorithm>

namespace lastmove {

/// In the order of a Gray code, so that the values of successive groups differ in few bits.
FixedParts grouped_by_value(std::vector<FixedPart> parts) {
  std::ranges::sort(parts, {}, [](const FixedPart& part) {
    std::uint32_t place = part.number % 32;
    for (const int shift : {1, 2, 4}) place ^= place >> shift;
    return u64{place * kMostWords + part.number / 32} << 32 | part.distance;
  });
  FixedParts result;
  for (const auto& [number, distance] : parts) {
    if (result.groups.empty() || result.groups.back().value != number) result.groups.push_back({number});
    result.distances.push_back(distance);
    result.groups.back().end = static_cast<std::uint32_t>(result.distances.size());
  }
  return result;
}

}  // namespace lastmove
