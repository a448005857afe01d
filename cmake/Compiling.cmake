# What keeps the first build short: headers that are read once, a layer as one file, and hard optimising only where the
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

# g++ ties precompiled headers to the level that made them: it either refuses another, or quietly optimises at theirs.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
function(lastmove_optimise target level)
  set(headers lastmove_headers${level})
  if(NOT TARGET ${headers})
    add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    set_target_properties(${headers} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${headers} PRIVATE PkgConfig::FMT)
    target_compile_options(${headers} PRIVATE $<$<CONFIG:Release>:${level}>)
    target_precompile_headers(${headers} PRIVATE
      <algorithm> <array> <bit> <chrono> <cmath> <deque> <functional> <map> <memory> <numeric> <optional> <ranges> <set>
      <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# The files whose inner loops rely on the compiler's vectoriser and on deep inlining, from any layer.
set(inner_loops
  proof/formulas/learner.cpp solvers/bit_rows.cpp solvers/dense/dense.cpp solvers/grid/grid.cpp
  solvers/rows/choice_rows.cpp solvers/rows/even_cells.cpp solvers/rows/grundy_rows.cpp solvers/rows/outcome_rows.cpp
  solvers/splitting/block_marks.cpp solvers/splitting/octal_blocks.cpp solvers/splitting/octal_planes.cpp
  solvers/splitting/split_marks.cpp solvers/splitting/three_heaps.cpp solvers/splitting/value_rows.cpp
  solvers/subtraction/sieve.cpp sweep/chunk.cpp sweep/grundy_lanes.cpp sweep/interleaved.cpp sweep/lanes.cpp)
list(TRANSFORM inner_loops PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(lastmove_inner_loops OBJECT ${inner_loops})
set_target_properties(lastmove_inner_loops PROPERTIES UNITY_BUILD OFF)
target_include_directories(lastmove_inner_loops PRIVATE include src)
target_link_libraries(lastmove_inner_loops PRIVATE PkgConfig::FMT PkgConfig::HIGHWAY)
lastmove_optimise(lastmove_inner_loops -O3)
# Only the copies that solvers/vector_target.hpp can pick.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(vector_targets "HWY_DISABLED_TARGETS=(~(HWY_SCALAR|HWY_EMU128|HWY_SSE4|HWY_AVX2|HWY_AVX3))")
else()
  set(vector_targets HWY_COMPILE_ONLY_STATIC)
endif()
# Only Highway's headers are used, and its assertions would call its library.
target_compile_definitions(lastmove_inner_loops PRIVATE "${vector_targets}" HWY_IS_DEBUG_BUILD=0)
