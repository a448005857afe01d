# Run as a script. Writes OUTPUT, a C++ file that holds each of FILES under the name at the same place in NAMES.
set(entries "")
foreach(name path IN ZIP_LISTS NAMES FILES)
  file(READ ${path} bytes HEX)
  file(SIZE ${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

std::span<const lastmove::EmbeddedFile> lastmove::embedded_files() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
