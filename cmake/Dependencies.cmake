# Finds every library, and names all that are missing at once.
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig QUIET)
set(missing "")
if(NOT PKG_CONFIG_FOUND)
  set(missing " pkg-config")
endif()

macro(lastmove_need target module debian_package)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${target} QUIET IMPORTED_TARGET ${module})
  endif()
  if(NOT ${target}_FOUND)
    string(APPEND missing " ${debian_package}")
  endif()
endmacro()

lastmove_need(GMP gmpxx>=6.2 libgmp-dev)
lastmove_need(FMT fmt libfmt-dev)
lastmove_need(UTF8PROC libutf8proc libutf8proc-dev)
lastmove_need(JSON nlohmann_json nlohmann-json3-dev)
lastmove_need(CLI11 CLI11 libcli11-dev)
if(LASTMOVE_Z3)
  lastmove_need(Z3 z3 libz3-dev)
endif()
lastmove_need(HIGHWAY libhwy libhwy-dev)
lastmove_need(SQLITE sqlite3 libsqlite3-dev)
lastmove_need(HTTPLIB cpp-httplib libcpp-httplib-dev)
lastmove_need(XLSX xlsxwriter libxlsxwriter-dev)
lastmove_need(ZIP libzip libzip-dev)
lastmove_need(PUGIXML pugixml libpugixml-dev)
lastmove_need(PNG libpng libpng-dev)
lastmove_need(FREETYPE freetype2 libfreetype-dev)
lastmove_need(AGG libagg libagg-dev)
lastmove_need(BASE64 stringencoders libmodpbase64-dev)

find_file(LASTMOVE_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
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
    "lastmove needs some libraries that this system lacks. On Debian or Ubuntu, run:\n"
    "  sudo apt-get install${missing}\n"
    "On other systems, install their equivalents.")
endif()
