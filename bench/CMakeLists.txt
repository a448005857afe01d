foreach(name bench sweep_baselines table_baselines)
  add_executable(lastmove_${name} ${name}.cpp)
  target_include_directories(lastmove_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(lastmove_${name} PRIVATE lastmove::lastmove PkgConfig::FMT)
  target_compile_options(lastmove_${name} PRIVATE -O3)  # the baselines get every help from the compiler
  set_target_properties(lastmove_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
