// Lists in words.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lastmove {

enum class Joint : std::uint8_t { And, Or, CommaOr, Commas };

/// "a, b or c"
std::string joined(const std::vector<std::string>& items, Joint joint);
/// "a or b or c", for items that have commas of their own.
std::string chained(const std::vector<std::string>& items, Joint joint);

}  // namespace lastmove
