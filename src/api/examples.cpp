// The files of examples/, built in. Each opens with a line of explanation and a line of credit.
#include "lastmove/lastmove.hpp"

namespace lastmove {
namespace {

Example read_example(std::string_view name, std::string_view rules) {
  const auto line_after = [&](std::string_view marker) {
    const std::string_view rest = rules.substr(rules.find(marker) + marker.size());
    return std::string(rest.substr(0, rest.find('\n')));
  };
  return {std::string(name), line_after("# "), line_after("# Credit: "), std::string(rules)};
}

}  // namespace

std::vector<Example> examples() {
  return {
#include "examples.inc"
  };
}

}  // namespace lastmove
