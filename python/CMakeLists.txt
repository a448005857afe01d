find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED HINTS ${Python_SITELIB})

pybind11_add_module(_core NO_EXTRAS core.cpp)
set_target_properties(_core PROPERTIES UNITY_BUILD OFF)  # so that the linter finds its flags
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(_core PRIVATE lastmove_program)
install(TARGETS _core DESTINATION lastmove COMPONENT python EXCLUDE_FROM_ALL)
