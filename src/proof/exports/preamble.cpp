#include "proof/exports/preamble.hpp"

#include <fmt/format.h>

#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {

std::string rules_of(const Instance& instance) {
  std::string text = tr("The rules:") + '\n';
  text += Span{instance.game->moves[0].span.source, 0, limits::kRulesBytes}.text();
  if (!text.ends_with('\n')) text += '\n';
  for (const auto& [name, value] : instance.bindings)
    text += tr("with {name} = {value}", name, to_string(value)) + '\n';
  return text;
}

std::string preamble_of(const Theorem& theorem) {
  return rules_of(*theorem.instance) + '\n' + tr("The induction that joins the steps:") + '\n' +
         translated(theorem.grundy.empty() ? kInduction : kInductionOnValues);
}

std::string as_comment(std::string_view mark, std::string_view text) {
  constexpr std::size_t kLongestLine = 110;
  constexpr std::size_t kBreakAfter = 100;
  std::string result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\n\r"));
    const std::size_t end =
        std::min(line.size(), line.size() <= kLongestLine ? line.size() : line.find(' ', kBreakAfter));
    result += fmt::format("{}{}{}\n", mark, end == 0 ? "" : " ", text.substr(0, end));
    text.remove_prefix(std::min(end, text.size() - 1) + 1);
  }
  return result;
}

}  // namespace lastmove
