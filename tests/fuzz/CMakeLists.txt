add_executable(lastmove_fuzz fuzz.cpp)
target_include_directories(lastmove_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lastmove_fuzz PRIVATE lastmove_program)
target_link_options(lastmove_fuzz PRIVATE -fsanitize=fuzzer)
