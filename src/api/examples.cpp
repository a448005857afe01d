// The files of examples/, built in. Each opens with a line of explanation and a line of credit.
#include <filesystem>

#include "base/embedded.hpp"
#include "lastmove/lastmove.hpp"

namespace lastmove {

std::vector<Example> examples() {
  std::vector<Example> all;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with("examples/")) continue;
    const auto line_after = [&](std::string_view marker) {
      const std::string_view rest = file.bytes.substr(file.bytes.find(marker) + marker.size());
      return std::string(rest.substr(0, rest.find('\n')));
    };
    all.push_back({std::filesystem::path(file.name).stem().string(), line_after("# "), line_after("# Credit: "),
                   std::string(file.bytes)});
  }
  std::ranges::sort(all, {}, &Example::name);
  return all;
}

}  // namespace lastmove
