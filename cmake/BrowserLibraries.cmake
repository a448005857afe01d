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
lastmove_from_source(HIGHWAY COMPILE highway/hwy/targets.cc INCLUDE highway DEFINE HWY_COMPILE_ONLY_STATIC)
lastmove_from_source(PUGIXML COMPILE pugixml/src/pugixml.cpp INCLUDE pugixml/src)
lastmove_from_source(ZLIB COMPILE zlib/[acditz]*.c INCLUDE zlib)
lastmove_from_source(XLSX
  COMPILE libxlsxwriter/src/*.c libxlsxwriter/third_party/minizip/zip.c libxlsxwriter/third_party/minizip/ioapi.c
  INCLUDE libxlsxwriter/include libxlsxwriter DEFINE USE_STANDARD_TMPFILE USE_NO_MD5 NOCRYPT NEEDS ZLIB)

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${sources}/libpng1.6/pnglibconf.h COPYONLY)
lastmove_from_source(PNG COMPILE libpng1.6/png.c libpng1.6/png[egmrsw]*.c libpng1.6/pngtrans.c INCLUDE libpng1.6 NEEDS ZLIB)

# Its tables are written by a program of its own, which must run here.
set(encoders ${sources}/stringencoders/src)
if(NOT EXISTS ${encoders}/modp_b64_data.h)
  file(TOUCH ${encoders}/config.h)
  execute_process(COMMAND gcc -o tables modp_b64_gen.c arraytoc.c WORKING_DIRECTORY ${encoders} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${encoders}/tables OUTPUT_FILE ${encoders}/modp_b64_data.h COMMAND_ERROR_IS_FATAL ANY)
endif()
lastmove_from_source(BASE64 COMPILE stringencoders/src/modp_b64.c INCLUDE stringencoders/src)

foreach(part IN ITEMS COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD)
  set(ENABLE_${part} OFF CACHE BOOL "")
endforeach()
foreach(part IN ITEMS TOOLS REGRESS EXAMPLES DOC SHARED_LIBS)
  set(BUILD_${part} OFF CACHE BOOL "")
endforeach()
set(LIBZIP_DO_INSTALL OFF CACHE BOOL "")
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
set(ZLIB_INCLUDE_DIR ${sources}/zlib)
set(ZLIB_LIBRARY ${PROJECT_BINARY_DIR}/libZLIB.a)
set(CMAKE_MESSAGE_LOG_LEVEL ERROR)  # it warns that it cannot decrypt
add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL)
target_compile_options(zip PRIVATE -w INTERFACE -Wno-nullability-completeness -Wno-nullability-extension)
set_target_properties(zip PROPERTIES UNITY_BUILD OFF)
add_library(PkgConfig::ZIP ALIAS zip)

add_library(PkgConfig::GMP INTERFACE IMPORTED)
target_include_directories(PkgConfig::GMP INTERFACE ${PROJECT_BINARY_DIR}/gmp ${sources}/gmp)
target_link_libraries(PkgConfig::GMP INTERFACE ${PROJECT_BINARY_DIR}/gmp/.libs/libgmp.a)
add_library(PkgConfig::JSON INTERFACE IMPORTED)
target_include_directories(PkgConfig::JSON INTERFACE ${sources}/nlohmann-json3/include)
add_library(Iconv::Iconv INTERFACE IMPORTED)  # it is part of the C library
