// Text laid out for a terminal: sections, wrapped lines and aligned cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lastmove/options.hpp"

namespace lastmove {

using Cells = std::vector<std::string>;

class Page {
 public:
  explicit Page(const Style& style) : style_(style) {}

  void section(std::string_view title);
  /// A paragraph, wrapped. With a `marker` such as "1.", later lines hang under the first word.
  void say(std::string_view text, std::string_view marker = {});
  void blank() { text_ += '\n'; }
  /// Rows of cells whose first `labels` cells are headings. Columns that do not fit go on below, under the headings
  /// again.
  void strip(const std::vector<Cells>& rows, std::size_t labels = 1);
  /// Rows of left-aligned cells, the last of which may wrap.
  void list(const std::vector<Cells>& rows);

  enum class Tone : std::uint8_t { Bold, Good, Bad, Faint };
  [[nodiscard]] std::string paint(std::string_view text, Tone tone) const;
  std::string take() { return std::move(text_); }

 private:
  void wrap(std::string line, std::string_view text, int indent);

  Style style_;
  std::string text_;
};

}  // namespace lastmove
