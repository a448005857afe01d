# Finds every library of packaging/libraries.txt, and names all that are missing at once.
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig QUIET)
set(missing "")
set(reasons "")
if(NOT PKG_CONFIG_FOUND)
  set(missing " pkg-config")
endif()

macro(lastmove_need target module version debian_package)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${target} QUIET IMPORTED_TARGET ${module}>=${version})
  endif()
  if(NOT ${target}_FOUND)
    string(APPEND missing " ${debian_package}")
    execute_process(COMMAND "${PKG_CONFIG_EXECUTABLE}" --short-errors --print-errors --cflags "${module} >= ${version}"
                    OUTPUT_QUIET ERROR_VARIABLE reason)
    string(REGEX REPLACE "([^\n]+)" "  \\1" reason "${reason}")
    string(APPEND reasons "${reason}")
  endif()
endmacro()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/libraries.txt)
file(STRINGS packaging/libraries.txt libraries REGEX "^[A-Z]")
if(NOT LASTMOVE_Z3)
  list(FILTER libraries EXCLUDE REGEX "^Z3 ")
endif()
foreach(library IN LISTS libraries)
  separate_arguments(library)
  lastmove_need(${library})
endforeach()

find_file(LASTMOVE_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES fonts truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
  DOC "The TrueType font that is built in, for PNG pictures")
if(NOT LASTMOVE_FONT)
  string(APPEND missing " fonts-dejavu-core")
endif()

find_program(LASTMOVE_MSGFMT msgfmt)
if(NOT LASTMOVE_MSGFMT)
  string(APPEND missing " gettext")
endif()

if(missing)
  message(FATAL_ERROR
    "lastmove needs some libraries that this system lacks, or has only in older versions.\n${reasons}"
    "On Debian 12 or later, run:\n"
    "  sudo apt-get install${missing}\n"
    "Elsewhere, or without root, see docs/install.md. A wheel needs none of them.")
endif()

# We pick among Highway's copies of a function ourselves (solvers/vector_target.hpp), and so need only its headers.
set_property(TARGET PkgConfig::HIGHWAY PROPERTY INTERFACE_LINK_LIBRARIES "")

# Linux's packages are built for g++'s standard library, and fmt has that library's strings in its interface.
include(CheckCXXSymbolExists)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  check_cxx_symbol_exists(_LIBCPP_VERSION version LASTMOVE_FOREIGN_LIBCXX)
endif()
if(LASTMOVE_FOREIGN_LIBCXX)
  set_target_properties(PkgConfig::FMT PROPERTIES INTERFACE_LINK_LIBRARIES "" INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY)
endif()
