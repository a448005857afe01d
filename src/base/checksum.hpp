// FNV-1a, for saved work: a wrong digit in it would be worse than its loss.
#pragma once

#include <string_view>

#include "base/arithmetic.hpp"

namespace lastmove {

inline constexpr u64 kHashOfNothing = 0xCBF29CE484222325;

constexpr u64 hash_on(u64 hash, std::string_view text) {
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return hash;
}

}  // namespace lastmove
