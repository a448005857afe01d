// An answer as a list of blocks. It is worded once, and then set as text, Markdown, LaTeX or HTML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lastmove/options.hpp"

namespace lastmove {

using Cells = std::vector<std::string>;

/// Colour only repeats what the text of an entry says.
enum class Tone : std::uint8_t { Plain, Good, Bad, Wrong };

struct Entry {
  Entry(std::string words = {}, Tone colour = Tone::Plain) : text(std::move(words)), tone(colour) {}
  std::string text;
  Tone tone;
};
using Line = std::vector<Entry>;

struct Block {
  enum class Kind : std::uint8_t { Section, Paragraph, Headline, Step, Item, Tip, Table, List, Strip, Code, Picture };
  Kind kind = Kind::Paragraph;
  std::string text;
  std::vector<Line> rows;
  int number = 0;  ///< of a step
};

/// `Backticks` mark a formula of the rule language. Everything else is plain, and is escaped as each format needs.
class Document {
 public:
  using Kind = Block::Kind;

  void section(std::string title) {
    steps_ = 0;
    blocks_.push_back({Kind::Section, std::move(title)});
  }
  void say(std::string text) { blocks_.push_back({Kind::Paragraph, std::move(text)}); }
  void headline(std::string text) { blocks_.push_back({Kind::Headline, std::move(text)}); }
  void step(std::string text) { blocks_.push_back({Kind::Step, std::move(text), {}, ++steps_}); }
  void item(std::string text) { blocks_.push_back({Kind::Item, std::move(text)}); }
  /// Advice about commands and flags, which only the terminal shows.
  void tip(std::string text) { blocks_.push_back({Kind::Tip, std::move(text)}); }
  /// The first row holds the headings.
  void table(const std::vector<Cells>& rows);
  /// A table without headings.
  void list(std::vector<Line> rows) { blocks_.push_back({Kind::List, {}, std::move(rows)}); }
  /// Short cells under a row of sizes, with a label before each row. Columns that do not fit go on below.
  void strip(std::vector<Line> rows, std::string caption = {}) {
    blocks_.push_back({Kind::Strip, std::move(caption), std::move(rows)});
  }
  /// These two appear only in HTML: the user's own text, and an SVG image.
  void code(std::string text) { blocks_.push_back({Kind::Code, std::move(text)}); }
  void picture(std::string svg) { blocks_.push_back({Kind::Picture, std::move(svg)}); }
  /// Puts `other` before the section with this title, or at the end if there is none.
  void insert(const Document& other, std::string_view title);

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

 private:
  std::vector<Block> blocks_;
  int steps_ = 0;
};

std::string to_terminal(const Document& document, const Style& style);
std::string to_markdown(const Document& document);
/// A whole file.
std::string to_latex(const Document& document);
/// One element, with its style sheet, that takes its colours and font from the page around it.
std::string to_html(const Document& document);
std::string to_html_page(const Document& document, std::string_view title);

std::string without_backticks(std::string text);
std::vector<int> column_widths(const std::vector<Line>& rows);
/// A strip cut into pieces of at most `width` characters, each with the labels. A column takes `gap` more than its
/// text.
std::vector<std::vector<Line>> bands_of(const std::vector<Line>& strip, int width, int gap);

}  // namespace lastmove
