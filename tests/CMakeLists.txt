find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(lastmove_tests ${test_sources})
target_include_directories(lastmove_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lastmove_tests PRIVATE lastmove::lastmove PkgConfig::FMT PkgConfig::HIGHWAY GTest::gtest_main)
target_compile_options(lastmove_tests PRIVATE -O0)  # the time goes into the library, and this halves the build
gtest_discover_tests(lastmove_tests DISCOVERY_TIMEOUT 60)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(suite cases command_line docs proofs sweeps)
  add_test(NAME ${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT "LASTMOVE=$<TARGET_FILE:lastmove>")
endforeach()
