#include "present/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

std::vector<int> column_widths(const std::vector<Cells>& rows) {
  std::vector<int> widths;
  for (const Cells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  return widths;
}

std::string padding(std::string_view cell, int width) { return std::string(width - display_width(cell), ' '); }

/// A short bracket, such as the position (4, 2), counts as one word.
std::string_view first_word(std::string_view text) {
  const std::size_t close = text.starts_with('(') ? text.substr(0, 24).find(')') : std::string_view::npos;
  return text.substr(0, text.find(' ', close == std::string_view::npos ? 0 : close));
}

void trim(std::string& line) { line.erase(line.find_last_not_of(' ') + 1); }

}  // namespace

std::string Page::paint(std::string_view text, Tone tone) const {
  // Blue against orange stays distinct for colour-blind readers.
  constexpr std::array kCodes{"1", "38;5;33", "1;38;5;208", "2"};
  return style_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(tone)], text) : std::string(text);
}

void Page::section(std::string_view title) {
  if (!text_.empty()) blank();
  text_ += paint(title, Tone::Bold) + '\n';
}

void Page::wrap(std::string line, std::string_view text, int indent) {
  const int width = std::max(std::min(style_.width, 100), indent + 20);
  int used = display_width(line);
  for (bool first = true; !text.empty(); first = false) {
    const std::string_view word = first_word(text);
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (!first && used + 1 + display_width(word) > width) {
      text_ += line + '\n';
      line.assign(indent, ' ');
      used = indent;
    } else if (!first) {
      line += ' ';
      ++used;
    }
    line += word;
    used += display_width(word);
  }
  trim(line);
  text_ += line + '\n';
}

void Page::say(std::string_view text, std::string_view marker) {
  const std::string start = marker.empty() ? "  " : fmt::format("  {} ", marker);
  wrap(start, text, display_width(start));
}

void Page::strip(const std::vector<Cells>& rows, std::size_t labels) {
  const std::vector<int> widths = column_widths(rows);
  int margin = 2;
  for (std::size_t i = 0; i < labels; ++i) margin += widths[i] + 1;
  for (std::size_t first = labels; first < widths.size();) {
    std::size_t end = first + 1;
    for (int used = margin + 1 + widths[first]; end < widths.size() && (used += 1 + widths[end]) <= style_.width;)
      ++end;
    if (first > labels) blank();
    for (const Cells& row : rows) {
      std::string line = "  ";
      for (std::size_t i = 0; i < labels; ++i) line += row[i] + padding(row[i], widths[i] + 1);
      for (std::size_t i = first; i < std::min(end, row.size()); ++i) line += padding(row[i], widths[i] + 1) + row[i];
      trim(line);
      text_ += line + '\n';
    }
    first = end;
  }
}

void Page::list(const std::vector<Cells>& rows) {
  const std::vector<int> widths = column_widths(rows);
  for (const Cells& row : rows) {
    std::string line = "  ";
    for (std::size_t i = 0; i + 1 < row.size(); ++i) line += row[i] + padding(row[i], widths[i] + 2);
    wrap(line, row.back(), display_width(line));
  }
}

}  // namespace lastmove
