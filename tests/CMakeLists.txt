if(LASTMOVE_FOREIGN_LIBCXX)  # the system's build of it would not link
  set(INSTALL_GTEST OFF)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
  set_target_properties(gtest gtest_main PROPERTIES COMPILE_OPTIONS -w)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(lastmove_tests ${test_sources})
target_include_directories(lastmove_tests PRIVATE ${PROJECT_SOURCE_DIR}/src support)
target_link_libraries(lastmove_tests PRIVATE lastmove::lastmove PkgConfig::FMT PkgConfig::JSON GTest::gtest_main)
target_compile_options(lastmove_tests PRIVATE -O0)  # the time goes into the library, and this halves the build
target_compile_options(lastmove_tests PRIVATE -Wno-dangling-else)  # GoogleTest's macros hold an `else` of their own
gtest_discover_tests(lastmove_tests DISCOVERY_TIMEOUT 60)

# Its link fails if any part of the core needs a library from outside it.
add_executable(lastmove_core_alone core_alone/core_alone.cpp ../src/proof/without_z3/make_decider.cpp)
target_include_directories(lastmove_core_alone PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lastmove_core_alone PRIVATE lastmove_core PkgConfig::FMT)
add_test(NAME core_alone COMMAND lastmove_core_alone)

# The Python suites run in the environment that scripts/test makes.
# Those labelled `plain` gain nothing from sanitizers, or take minutes under them.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
list(FILTER suites EXCLUDE REGEX "^page/")  # they need browsers, so scripts/check-page runs them
foreach(file IN LISTS suites)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" suite ${file})
  add_test(NAME ${suite} COMMAND ${PROJECT_SOURCE_DIR}/.venv/bin/python -B -m unittest ${file}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT "LASTMOVE=$<TARGET_FILE:lastmove>;LANGUAGE=en")
endforeach()
add_test(NAME cmake_install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try-cmake-install ${PROJECT_BINARY_DIR})
set_tests_properties(heaps meaning famous languages python paths surface cluster limits cmake_install cases proofs truth worksheets core_alone PROPERTIES LABELS plain)
set_tests_properties(proofs command_line PROPERTIES COST 100)  # the long ones start first
