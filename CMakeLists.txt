cmake_minimum_required(VERSION 3.21)
project(lastmove VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A solver of take-away games")

option(LASTMOVE_TESTS "Build the tests" OFF)
option(LASTMOVE_BENCHMARKS "Build the benchmarks" OFF)
option(LASTMOVE_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${LASTMOVE_STRICT}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-maybe-uninitialized)  # g++ 12 raises it wrongly on std::optional of a shared pointer
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx>=6.2)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

# One library for each folder of src/. A layer links only the layers before it.
function(lastmove_layer name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(lastmove_${name} STATIC ${sources})
  target_include_directories(lastmove_${name} PUBLIC include PRIVATE src)
  target_link_libraries(lastmove_${name} PRIVATE fmt::fmt ${ARGN})
endfunction()

lastmove_layer(base PkgConfig::GMP PkgConfig::UTF8PROC)
lastmove_layer(rules lastmove_base)
lastmove_layer(solve lastmove_rules PkgConfig::HIGHWAY)
lastmove_layer(sweep lastmove_solve PkgConfig::HIGHWAY SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads)
lastmove_layer(prove lastmove_solve PkgConfig::Z3 Threads::Threads)
lastmove_layer(present lastmove_prove lastmove_sweep nlohmann_json::nlohmann_json)
lastmove_layer(api lastmove_present)

include(cmake/EmbedExamples.cmake)
target_include_directories(lastmove_api PRIVATE ${PROJECT_BINARY_DIR}/generated)
set_source_files_properties(src/api/api.cpp PROPERTIES COMPILE_DEFINITIONS LASTMOVE_VERSION="${PROJECT_VERSION}")
# Their inner loops rely on the compiler's vectoriser and on deep inlining.
set_source_files_properties(
  src/solve/bit_rows.cpp src/solve/dense.cpp src/solve/grid.cpp src/solve/sieve.cpp src/prove/learner.cpp
  src/sweep/chunk.cpp src/sweep/interleaved.cpp src/sweep/lanes.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# The lanes keep vectors in arrays, which vectors of no fixed size do not allow.
set_source_files_properties(src/sweep/lanes.cpp PROPERTIES
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
add_library(lastmove::lastmove ALIAS lastmove_api)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(lastmove ${cli_sources})
target_include_directories(lastmove PRIVATE src)
target_link_libraries(lastmove PRIVATE lastmove::lastmove fmt::fmt CLI11::CLI11)

if(LASTMOVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LASTMOVE_BENCHMARKS)
  add_subdirectory(bench)
endif()
