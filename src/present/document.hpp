// A short piece of mathematical writing that can be set as text, Markdown or LaTeX.
#pragma once

#include "present/page.hpp"

namespace lastmove {

/// In any text, `backticks` mark a formula of the rule language. Everything else is plain, and is escaped as needed.
class Document {
 public:
  void section(std::string title) { blocks_.push_back({Kind::Section, std::move(title)}); }
  void say(std::string text) { blocks_.push_back({Kind::Paragraph, std::move(text)}); }
  void headline(std::string text) { blocks_.push_back({Kind::Headline, std::move(text)}); }
  void item(std::string text) { blocks_.push_back({Kind::Item, std::move(text)}); }
  /// The first row holds the headings.
  void table(std::vector<Cells> rows) { blocks_.push_back({Kind::Table, {}, std::move(rows)}); }

  void write(Page& page) const;
  [[nodiscard]] std::string markdown() const;
  [[nodiscard]] std::string latex() const;

 private:
  enum class Kind : std::uint8_t { Section, Paragraph, Headline, Item, Table };
  struct Block {
    Kind kind;
    std::string text;
    std::vector<Cells> rows;
  };
  std::vector<Block> blocks_;
};

}  // namespace lastmove
