// A document laid out for a terminal: wrapped lines and aligned cells.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "formats/formats.hpp"

namespace lastmove {
namespace {

using Kind = Block::Kind;

std::string padding(std::string_view cell, int width) { return std::string(width - display_width(cell), ' '); }

/// A short bracket, such as the position (4, 2), counts as one word.
std::string_view first_word(std::string_view text) {
  const std::size_t close = text.starts_with('(') ? text.substr(0, 24).find(')') : std::string_view::npos;
  return text.substr(0, text.find(' ', close == std::string_view::npos ? 0 : close));
}

class Page {
 public:
  explicit Page(const Style& style) : style_(style) {}

  void add(const Block& block) {
    const std::string text = without_backticks(block.text);
    const bool ends_a_table = previous_ == Kind::Table && block.kind == Kind::Headline;
    if (!text_.empty() &&
        (block.kind == Kind::Section || ends_a_table || block.kind == Kind::Strip || previous_ == Kind::Strip))
      text_ += '\n';
    const bool after_step = std::exchange(previous_, block.kind) == Kind::Step;
    switch (block.kind) {
      case Kind::Section: return end_line(paint(text, "1"));
      case Kind::Paragraph: return wrap("  ", text);
      case Kind::Headline: return wrap("  ", paint(text, "1"));
      case Kind::Step: return wrap(fmt::format("  {}. ", block.number), text);
      case Kind::Item: return wrap(fmt::format("{:{}}- ", "", 4 + 2 * block.number), text);
      case Kind::Tip: return wrap("  ", block.text);
      case Kind::Table:
      case Kind::List: return list(block.rows, after_step ? "     " : "  ");
      case Kind::Strip: return strip(block);
      case Kind::Code:
      case Kind::Picture: return;
    }
  }
  std::string take() { return std::move(text_); }

 private:
  [[nodiscard]] std::string paint(const std::string& text, std::string_view code) const {
    return style_.colour && !code.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
  }
  [[nodiscard]] std::string paint(const Entry& entry) const {
    // Blue against orange stays distinct for colour-blind readers.
    constexpr std::array kCodes{"", "38;5;33", "1;38;5;208", "1;7", ""};
    return paint(without_backticks(entry.text), kCodes[static_cast<int>(entry.tone)]);
  }

  void end_line(const std::string& line) { text_ += line.substr(0, line.find_last_not_of(' ') + 1) + '\n'; }

  /// Later lines hang under the first word.
  void wrap(std::string line, std::string_view text) {
    const int indent = display_width(line);
    const int width = std::max(std::min(style_.width, 100), indent + 20);
    int used = indent;
    for (bool first = true; !text.empty(); first = false) {
      const std::string_view word = first_word(text);
      text.remove_prefix(std::min(text.size(), word.size() + 1));
      if (!first && used + 1 + display_width(word) > width) {
        end_line(line);
        line.assign(indent, ' ');
        used = indent;
      } else if (!first) {
        line += ' ';
        ++used;
      }
      line += word;
      used += display_width(word);
    }
    end_line(line);
  }

  void strip(const Block& block) {
    if (!block.text.empty()) wrap("  ", block.text);
    bool first = true;
    for (const std::vector<Line>& band : bands_of(block.rows, style_.width - 3, 1)) {
      if (!std::exchange(first, false)) text_ += '\n';
      const std::vector<int> widths = column_widths(band);
      for (const Line& row : band) {
        std::string line = "  " + row[0].text + padding(row[0].text, widths[0] + 1);
        for (std::size_t i = 1; i < row.size(); ++i) line += padding(row[i].text, widths[i] + 1) + paint(row[i]);
        end_line(line);
      }
    }
  }

  /// A last column that would be squeezed goes under the others.
  void list(const std::vector<Line>& rows, const char* margin) {
    constexpr int kNarrowestColumn = 32;
    const std::vector<int> widths = column_widths(rows);
    for (const Line& row : rows) {
      std::string line = margin;
      for (std::size_t i = 0; i + 1 < row.size(); ++i) {
        const std::string cell = paint(row[i]);
        line += cell + padding(cell, widths[i] + 2);
      }
      if (display_width(line) + std::min(widths.back(), kNarrowestColumn) > std::min(style_.width, 100)) {
        if (line.find_first_not_of(' ') != std::string::npos) end_line(line);
        line = margin + std::string(widths[0] + 4, ' ');
      }
      wrap(line, paint(row.back()));
    }
  }

  Style style_;
  std::string text_;
  Kind previous_ = Kind::Section;
};

}  // namespace

std::string to_terminal(const Document& document, const Style& style) {
  Page page(style);
  for (const Block& block : document.blocks()) page.add(block);
  return page.take();
}

}  // namespace lastmove
