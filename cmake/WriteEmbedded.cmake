# Run as a script. Writes OUTPUT, a C++ file that holds each of FILES under the name at the same place in NAMES,
# and the plural rule of each of CATALOGUES. In a .po file that rule is an expression of C, so it needs no interpreter.
set(entries "")
foreach(name path IN ZIP_LISTS NAMES FILES)
  file(READ ${path} bytes HEX)
  file(SIZE ${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
set(rules "")
foreach(catalogue IN LISTS CATALOGUES)
  get_filename_component(code ${catalogue} NAME_WE)
  file(READ ${catalogue} header LIMIT 4000)
  string(REPLACE "\"\n\"" "" header "${header}")
  if(NOT header MATCHES " plural=([n0-9 %=!<>&|?:()]+)")
    message(FATAL_ERROR "${catalogue} has no Plural-Forms in its header.")
  endif()
  string(APPEND rules "  if (code == \"${code}\") return ${CMAKE_MATCH_1};\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

std::span<const lastmove::EmbeddedFile> lastmove::embedded_files() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}

std::size_t lastmove::plural_form([[maybe_unused]] std::string_view code, std::uint64_t n) {
${rules}  return n != 1;
}
")
