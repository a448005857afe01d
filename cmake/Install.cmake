# `cmake --install` and the .deb: the program, the C++ library with its package config, a man page and completion.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# One shared library, so that its users need none of our dependencies' headers.
add_library(lastmove_shared SHARED ${PROJECT_BINARY_DIR}/empty.cpp)  # CMake wants a source
target_link_libraries(lastmove_shared PRIVATE lastmove_library)
target_include_directories(lastmove_shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(lastmove_shared INTERFACE cxx_std_20)
set_target_properties(lastmove_shared PROPERTIES
  OUTPUT_NAME lastmove EXPORT_NAME lastmove
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

add_custom_command(OUTPUT lastmove.1
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:lastmove> -DTEMPLATE=${PROJECT_SOURCE_DIR}/packaging/lastmove.1.in
          -DVERSION=${PROJECT_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake
  DEPENDS lastmove packaging/lastmove.1.in cmake/ManPage.cmake VERBATIM)
add_custom_target(man_page ALL DEPENDS lastmove.1)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lastmove)
write_basic_package_version_file(lastmoveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS lastmove)
install(TARGETS lastmove_shared EXPORT lastmoveConfig)
install(EXPORT lastmoveConfig NAMESPACE lastmove:: DESTINATION ${config_folder})
install(FILES ${PROJECT_BINARY_DIR}/lastmoveConfigVersion.cmake DESTINATION ${config_folder})
install(DIRECTORY include/lastmove TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/lastmove.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME lastmove)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lastmove project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Type the rules, and get the table, the pattern, the strategy and a proof.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
