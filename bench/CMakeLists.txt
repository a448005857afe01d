add_executable(lastmove_bench bench.cpp)
target_include_directories(lastmove_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lastmove_bench PRIVATE lastmove::lastmove fmt::fmt)
target_compile_options(lastmove_bench PRIVATE -O3)  # the baselines get every help from the compiler
set_target_properties(lastmove_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
