// Picks one of the copies of a function that Highway has compiled, one for each kind of processor. Highway can do that
// itself, but only through a library that spends five milliseconds timing the clock whenever a program starts.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <type_traits>

namespace lastmove {

enum class VectorTarget : std::uint8_t { Baseline, Sse4, Avx2, Avx512 };

/// The best that this processor has.
VectorTarget best_vector_target();
inline std::atomic<VectorTarget> target_in_use = best_vector_target();
inline VectorTarget vector_target() { return target_in_use.load(std::memory_order_relaxed); }
/// For tests: another that this processor has.
inline void use_vector_target(VectorTarget target) { target_in_use = target; }

/// `better` is null where no such copy was compiled.
template <class Function>
Function* for_vector_target(Function* baseline, const std::array<std::type_identity_t<Function>*, 3>& better) {
  for (auto level = static_cast<std::size_t>(vector_target()); level > 0; --level) {
    if (better[level - 1] != nullptr) return better[level - 1];
  }
  return baseline;
}

}  // namespace lastmove

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): it pastes the name into each target's namespace
#define LASTMOVE_DISPATCH(name) \
  for_vector_target(&HWY_STATIC_DISPATCH(name), {HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name)})
