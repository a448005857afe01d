# What keeps the first build short: headers that are read once, files in batches, and hard optimising only where the
# program's time goes. docs/performance.md has the figures.
set(CMAKE_UNITY_BUILD ${LASTMOVE_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)  # a whole layer
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Compiling a large layer takes over a gigabyte, so a small machine must not start one on each core.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers "1 + ${megabytes} / 2500")
if(compilers GREATER cores)
  set(compilers ${cores})
endif()
set_property(GLOBAL APPEND PROPERTY JOB_POOLS lastmove_compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE lastmove_compilers)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(light_optimising -Og)
  add_compile_options(-fno-semantic-interposition)  # so that it inlines in a library as in a program
  add_compile_options(--param=ggc-min-heapsize=400000)  # in kB: below this, it spends no time on freeing memory
else()
  set(light_optimising -O1)
endif()

if(LASTMOVE_STRICT)
  # Designated initialisers leave fields at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
  # g++ 12 raises it wrongly on std::optional of a shared pointer.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(lastmove_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
set_target_properties(lastmove_headers PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lastmove_headers PRIVATE PkgConfig::FMT)
target_precompile_headers(lastmove_headers PRIVATE
  <algorithm> <array> <bit> <chrono> <cmath> <deque> <functional> <map> <memory> <numeric> <optional> <ranges> <set>
  <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)

set(vector_sources
  src/solvers/bit_rows.cpp src/solvers/splitting/split_marks.cpp src/sweep/grundy_lanes.cpp src/sweep/lanes.cpp)
# Their inner loops rely on the compiler's vectoriser and on deep inlining.
set_source_files_properties(
  ${vector_sources} src/solvers/dense/dense.cpp src/solvers/grid/grid.cpp src/solvers/subtraction/sieve.cpp
  src/solvers/rows/choice_rows.cpp src/solvers/rows/grundy_rows.cpp src/solvers/rows/outcome_rows.cpp
  src/solvers/splitting/octal_blocks.cpp src/proof/formulas/learner.cpp src/sweep/chunk.cpp src/sweep/interleaved.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
# Only the copies that solvers/vector_target.hpp can pick.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(vector_targets "HWY_DISABLED_TARGETS=(~(HWY_SCALAR|HWY_EMU128|HWY_SSE4|HWY_AVX2|HWY_AVX3))")
else()
  set(vector_targets HWY_COMPILE_ONLY_STATIC)
endif()
set_source_files_properties(${vector_sources} PROPERTIES COMPILE_DEFINITIONS "${vector_targets}")
