// A document as Markdown, with tables as GitHub reads them.
#include <fmt/format.h>

#include "formats/formats.hpp"

namespace lastmove {
namespace {

using Kind = Block::Kind;

std::string markdown_escaped(std::string_view text) {
  std::string result;
  bool formula = false;
  for (const char c : text) {
    if (c == '`') formula = !formula;
    if (!formula && std::string_view("\\*_<>[]|#&$").find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

std::string markdown_table(const std::vector<Line>& rows, std::string_view rule) {
  std::string result;
  for (const Line& row : rows) {
    for (const Entry& entry : row) result += fmt::format("| {} ", markdown_escaped(entry.text));
    result += "|\n";
    if (&row != rows.data()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) result += i == 0 ? "|---" : rule;
    result += "|\n";
  }
  return result;
}

std::string markdown_block(const Block& block) {
  const std::string text = markdown_escaped(block.text);
  std::string result;
  switch (block.kind) {
    case Kind::Section: return fmt::format("## {}\n", text);
    case Kind::Paragraph: return (text.starts_with('+') ? "\\" : "") + text + '\n';
    case Kind::Headline: return fmt::format("**{}**\n", text);
    case Kind::Step: return fmt::format("{}. {}\n", block.number, text);
    case Kind::Item: return fmt::format("{:{}}- {}\n", "", 2 * block.number, text);
    case Kind::Table: return markdown_table(block.rows, "|---");
    case Kind::List:
      for (const Line& row : block.rows)
        result += fmt::format("- {}: {}\n", markdown_escaped(row.front().text), markdown_escaped(row.back().text));
      return result;
    case Kind::Strip:
      result = text.empty() ? "" : text + '\n';
      for (const auto& band : bands_of(block.rows, 110, 3))
        result += (result.empty() ? "" : "\n") + markdown_table(band, "|:-:");
      return result;
    case Kind::Tip:
    case Kind::Code:
    case Kind::Picture: break;
  }
  return result;
}

}  // namespace

std::string to_markdown(const Document& document) {
  std::string result;
  Kind previous = Kind::Section;
  for (const Block& block : document.blocks()) {
    const std::string text = markdown_block(block);
    if (text.empty()) continue;
    if (!result.empty() && (block.kind != Kind::Item || previous != Kind::Item)) result += '\n';
    previous = block.kind;
    result += text;
  }
  return result;
}

}  // namespace lastmove
