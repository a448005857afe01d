#include "wording/document.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace lastmove {

void Document::table(const std::vector<Cells>& rows) {
  Block& block = blocks_.emplace_back(Block{Kind::Table});
  for (const Cells& row : rows) block.rows.emplace_back(row.begin(), row.end());
}

void Document::insert(const Document& other, std::string_view title) {
  const auto opens = [&](const Block& block) { return block.kind == Kind::Section && block.text == title; };
  blocks_.insert(std::ranges::find_if(blocks_, opens), other.blocks_.begin(), other.blocks_.end());
}

std::string without_backticks(std::string text) {
  std::erase(text, '`');
  return text;
}

std::vector<int> column_widths(const std::vector<Line>& rows) {
  std::vector<int> widths;
  for (const Line& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(without_backticks(row[i].text)));
  }
  return widths;
}

std::vector<std::vector<Line>> bands_of(const std::vector<Line>& strip, int width, int gap) {
  const std::vector<int> widths = column_widths(strip);
  std::vector<std::vector<Line>> bands;
  for (std::ptrdiff_t first = 1, end = 0; first < std::ssize(widths); first = end) {
    int used = widths[0] + gap + widths[first];
    for (end = first + 1; end < std::ssize(widths) && (used += gap + widths[end]) <= width;) ++end;
    std::vector<Line>& band = bands.emplace_back();
    for (const Line& row : strip) {
      Line& line = band.emplace_back(Line{row[0]});
      line.insert(line.end(), row.begin() + first, row.begin() + end);
    }
  }
  return bands;
}

}  // namespace lastmove
