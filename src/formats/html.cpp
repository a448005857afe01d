// A document as HTML. Every section has a class that names its topic, so that a page can pick it out.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/embedded.hpp"
#include "base/languages.hpp"
#include "base/markup.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "formats/formats.hpp"

namespace lastmove {
namespace {

using Kind = Block::Kind;

std::string html_escaped(std::string_view text) {
  std::string result;
  bool formula = false;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1, formula = !formula) {
    end = std::min(text.find('`', start), text.size());
    std::string part(text.substr(start, end - start));
    // The rule language reads these signs too, so a formula can still be pasted back.
    for (const auto& [typed, sign] : {std::pair("<=", "≤"), {">=", "≥"}, {"!=", "≠"}}) {
      for (std::size_t at = 0; formula && (at = part.find(typed)) != std::string::npos;) part.replace(at, 2, sign);
    }
    result += formula ? "<code>" + escape_markup(part) + "</code>" : escape_markup(part);
  }
  return result;
}

std::string html_table(const std::vector<Line>& rows, Kind kind) {
  constexpr std::array kTones{"plain", "good", "bad", "wrong", "blank"};
  std::string result =
      fmt::format("<div class=\"scroll\"><table class=\"{}\">", kind == Kind::Strip ? "strip" : "list");
  for (const Line& row : rows) {
    result += "<tr>";
    for (const Entry& entry : row) {
      if (entry.is_divider) {
        result += "<td class=\"bar\">│</td>";
      } else if (kind != Kind::List && &row == rows.data()) {
        result += fmt::format("<th scope=\"col\">{}</th>", html_escaped(entry.text));
      } else if (kind == Kind::Strip && &entry == row.data()) {
        result += fmt::format("<th scope=\"row\">{}</th>", html_escaped(entry.text));
      } else {
        result += fmt::format("<td class=\"{}{}\">{}</td>", kTones[static_cast<int>(entry.tone)],
                              kind != Kind::Strip && display_width(entry.text) <= 18 ? " short" : "",
                              html_escaped(entry.text));
      }
    }
    result += "</tr>\n";
  }
  return result + "</table></div>\n";
}

std::string html_block(const Block& block) {
  const std::string text = block.kind == Kind::Picture ? block.text : html_escaped(block.text);
  switch (block.kind) {
    case Kind::Section: return fmt::format("<section class=\"{}\"><h2>{}</h2>\n", name_of(block.topic), text);
    case Kind::Paragraph: return fmt::format("<p>{}</p>\n", text);
    case Kind::Headline: return fmt::format("<p class=\"headline\">{}</p>\n", text);
    case Kind::Step: return fmt::format("<ol start=\"{}\"><li>{}</li></ol>\n", block.number, text);
    case Kind::Item: return "<li>" + text;
    case Kind::Table:
    case Kind::List: return html_table(block.rows, block.kind);
    case Kind::Strip: {
      std::string result = text.empty() ? "" : fmt::format("<p>{}</p>\n", text);
      for (const auto& band : bands_of(block.rows, 86, 2)) result += html_table(band, block.kind);
      return result;
    }
    case Kind::Code: return fmt::format("<pre>{}</pre>\n", escape_markup(block.text));
    case Kind::Picture: return fmt::format("<figure>{}</figure>\n", text);
    case Kind::Tip: break;
  }
  return {};
}

std::string body(const Document& document) {
  std::string result = "<div class=\"lastmove\">\n";
  bool in_section = false;
  int open_lists = 0;
  const auto set_depth = [&](int lists) {
    for (; open_lists < lists; ++open_lists) result += "<ul>";
    for (; open_lists > lists; --open_lists) result += "</li></ul>\n";
  };
  for (const Block& block : document.blocks()) {
    const int lists = block.kind == Kind::Item ? block.number + 1 : 0;
    const bool follows_an_item = lists > 0 && lists <= open_lists;
    set_depth(lists);
    if (follows_an_item) result += "</li>\n";
    if (block.kind == Kind::Section && std::exchange(in_section, true)) result += "</section>\n";
    result += html_block(block);
  }
  set_depth(0);
  return result + (in_section ? "</section>" : "") + "</div>\n";
}

}  // namespace

std::string to_html(const Document& document) {
  return fmt::format("<style>\n{}</style>\n{}", *embedded("web/document.css"), body(document));
}

std::string to_html_page(const Document& document, std::string_view title) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"{5}\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{0}</title>\n"
      "<style>\n{1}{2}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{3}<footer>{4}</footer>\n</body>\n</html>\n",
      escape_markup(title), *embedded("web/document.css"), *embedded("web/report.css"), body(document),
      tr("Worked out by lastmove."), current_language());
}

}  // namespace lastmove
