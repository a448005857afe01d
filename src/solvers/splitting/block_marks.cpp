#include "solvers/splitting/block_marks.hpp"

#include <utility>

namespace lastmove {

/// In the order of a Gray code, so that the values of successive groups differ in few bits.
FixedParts grouped_by_value(std::span<const FixedPart> parts) {
  std::array<std::uint32_t, 32 * kMostWords> places{};
  for (const FixedPart& part : parts) ++places[part.number];
  FixedParts result{.distances = std::vector<std::uint32_t>(parts.size())};
  std::uint32_t end = 0;
  for (std::uint32_t i = 0; i < places.size(); ++i) {
    const std::uint32_t step = i / kMostWords;
    const std::uint32_t number = i % kMostWords * 32 + (step ^ step >> 1);
    if (places[number] == 0) continue;
    const std::uint32_t members = std::exchange(places[number], end);
    end += members;
    result.groups.push_back({number, end});
  }
  for (const auto& [number, distance] : parts) result.distances[places[number]++] = distance;
  return result;
}

}  // namespace lastmove
