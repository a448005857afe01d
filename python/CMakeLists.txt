find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_core NO_EXTRAS core.cpp)
set_target_properties(_core PROPERTIES UNITY_BUILD OFF)  # so that the linter finds its flags
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(_core PRIVATE lastmove_cli)
install(TARGETS _core DESTINATION lastmove)
