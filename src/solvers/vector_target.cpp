#include "solvers/vector_target.hpp"

namespace lastmove {

VectorTarget best_vector_target() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("pclmul") || !__builtin_cpu_supports("aes"))
    return VectorTarget::Baseline;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma"))
    return VectorTarget::Sse4;
  const bool has_avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return has_avx512 ? VectorTarget::Avx512 : VectorTarget::Avx2;
#else
  return VectorTarget::Baseline;
#endif
}

}  // namespace lastmove
