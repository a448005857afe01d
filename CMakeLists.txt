cmake_minimum_required(VERSION 3.21)
project(lastmove VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A solver of take-away games")

option(LASTMOVE_TESTS "Build the tests" OFF)
option(LASTMOVE_BENCHMARKS "Build the benchmarks" OFF)
option(LASTMOVE_FUZZERS "Build the fuzzers, which need Clang" OFF)
option(LASTMOVE_STRICT "Treat warnings as errors" OFF)
option(LASTMOVE_Z3 "Decide sums and remainders by Z3. Without it automata do, which are slower on families" ON)
string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Linux on_linux)
option(LASTMOVE_LOAD_LATE "Let the program load some libraries only when it needs them, so that it starts sooner" ${on_linux})
option(LASTMOVE_UNITY "Compile a folder's files in batches, so that their headers are read once" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${LASTMOVE_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 15)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${LASTMOVE_STRICT}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises the warning wrongly on std::optional of a shared pointer. The flag keeps inlining as in a program.
  add_compile_options(-Wno-maybe-uninitialized -fno-semantic-interposition)
endif()

if(EMSCRIPTEN)
  set(LASTMOVE_Z3 OFF)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions)
  include(cmake/BrowserLibraries.cmake)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  include(cmake/Dependencies.cmake)
endif()

if(SKBUILD)
  set(LASTMOVE_LOAD_LATE OFF)  # a wheel may carry its libraries under other names
endif()
include(cmake/LateLibraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Embedded.cmake)

set_source_files_properties(src/api/core/api.cpp PROPERTIES COMPILE_DEFINITIONS LASTMOVE_VERSION="${PROJECT_VERSION}")
set(vector_sources
  src/solvers/bit_rows.cpp src/solvers/splitting/split_marks.cpp src/sweep/grundy_lanes.cpp src/sweep/lanes.cpp)
# Their inner loops rely on the compiler's vectoriser and on deep inlining.
set_source_files_properties(
  ${vector_sources} src/solvers/dense/dense.cpp src/solvers/grid/grid.cpp src/solvers/subtraction/sieve.cpp
  src/solvers/rows/choice_rows.cpp src/solvers/rows/grundy_rows.cpp src/solvers/rows/outcome_rows.cpp
  src/solvers/splitting/octal_blocks.cpp src/proof/formulas/learner.cpp src/sweep/chunk.cpp src/sweep/interleaved.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
# solvers/vector_target.hpp picks none of these. The kernels keep vectors in arrays, so those must have a fixed size.
set_source_files_properties(${vector_sources} PROPERTIES
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(EMSCRIPTEN)
  include(cmake/Browser.cmake)
  return()
endif()

add_library(lastmove::lastmove ALIAS lastmove_api)
if(SKBUILD)
  add_subdirectory(python)
  return()
endif()

add_executable(lastmove src/main.cpp)
target_include_directories(lastmove PRIVATE src)
target_link_libraries(lastmove PRIVATE lastmove_cli)
lastmove_load_late(lastmove)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
if(LASTMOVE_TESTS)
  # So that the checks of the program also read the browser's shell.
  file(GLOB browser_shell CONFIGURE_DEPENDS src/browser/*.cpp)
  add_library(lastmove_browser OBJECT EXCLUDE_FROM_ALL ${browser_shell})
  target_include_directories(lastmove_browser PRIVATE include src)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LASTMOVE_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(LASTMOVE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
