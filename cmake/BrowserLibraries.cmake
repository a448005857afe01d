# The libraries of Dependencies.cmake, under the same names, compiled by Emscripten. scripts/build-page has put their
# sources in sources/ and has built GMP, whose own set-up is not CMake.
enable_language(C)
set(sources ${PROJECT_BINARY_DIR}/sources)

# Each of COMPILE is a pattern, and all paths are from sources/.
function(lastmove_from_source name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "COMPILE;INCLUDE;DEFINE;NEEDS")
  list(TRANSFORM library_COMPILE PREPEND ${sources}/)
  list(TRANSFORM library_INCLUDE PREPEND ${sources}/)
  file(GLOB files ${library_COMPILE})
  add_library(${name} STATIC ${files})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDE})
  target_compile_definitions(${name} PUBLIC ${library_DEFINE})
  target_link_libraries(${name} PUBLIC ${library_NEEDS})
  add_library(PkgConfig::${name} ALIAS ${name})
endfunction()

lastmove_from_source(FMT COMPILE fmtlib/src/format.cc INCLUDE fmtlib/include)
lastmove_from_source(UTF8PROC COMPILE utf8proc/utf8proc.c INCLUDE utf8proc DEFINE UTF8PROC_STATIC)
lastmove_from_source(PUGIXML COMPILE pugixml/src/pugixml.cpp INCLUDE pugixml/src)
lastmove_from_source(ZLIB COMPILE zlib/[acditz]*.c INCLUDE zlib)
set(minizip zlib/contrib/minizip)
lastmove_from_source(MINIZIP
  COMPILE ${minizip}/zip.c ${minizip}/unzip.c ${minizip}/ioapi.c INCLUDE zlib/contrib DEFINE NOCRYPT NEEDS ZLIB)

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${sources}/libpng1.6/pnglibconf.h COPYONLY)
lastmove_from_source(PNG COMPILE libpng1.6/png.c libpng1.6/png[egmrsw]*.c libpng1.6/pngtrans.c INCLUDE libpng1.6 NEEDS ZLIB)

add_library(PkgConfig::GMP INTERFACE IMPORTED)
target_include_directories(PkgConfig::GMP INTERFACE ${PROJECT_BINARY_DIR}/gmp ${sources}/gmp)
target_link_libraries(PkgConfig::GMP INTERFACE ${PROJECT_BINARY_DIR}/gmp/.libs/libgmp.a)
add_library(PkgConfig::JSON INTERFACE IMPORTED)
target_include_directories(PkgConfig::JSON INTERFACE ${sources}/nlohmann-json3/include)
add_library(PkgConfig::HIGHWAY INTERFACE IMPORTED)
target_include_directories(PkgConfig::HIGHWAY INTERFACE ${sources}/highway)
add_library(Iconv::Iconv INTERFACE IMPORTED)  # it is part of the C library
