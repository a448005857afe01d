#include "present/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lastmove {
namespace {

std::string plain(std::string text) {
  std::erase(text, '`');
  return text;
}

std::string in_markdown(std::string_view text) {
  std::string result;
  bool formula = false;
  for (const char c : text) {
    if (c == '`') formula = !formula;
    if (!formula && std::string_view("\\*_<>[]|#&").find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

std::string in_latex(std::string_view text) {
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, std::string_view>>({{"<=", "$\\le$"},
                                                                                        {">=", "$\\ge$"},
                                                                                        {"!=", "$\\ne$"},
                                                                                        {"<", "$<$"},
                                                                                        {">", "$>$"},
                                                                                        {"*", "$\\cdot$"},
                                                                                        {" - ", " $-$ "},
                                                                                        {"…", "\\dots{}"},
                                                                                        {"\\", "\\textbackslash{}"},
                                                                                        {"^", "\\textasciicircum{}"},
                                                                                        {"~", "\\textasciitilde{}"},
                                                                                        {"_", "\\_"},
                                                                                        {"{", "\\{"},
                                                                                        {"}", "\\}"},
                                                                                        {"%", "\\%"},
                                                                                        {"#", "\\#"},
                                                                                        {"&", "\\&"},
                                                                                        {"$", "\\$"}});
  std::string result;
  for (bool formula = false; !text.empty();) {
    const auto* sign = std::ranges::find_if(kSigns, [&](const auto& each) { return text.starts_with(each.first); });
    if (text[0] == '`') {
      result += (formula = !formula) ? "\\textit{" : "}";
    } else {
      result += sign != kSigns.end() ? sign->second : text.substr(0, 1);
    }
    text.remove_prefix(sign != kSigns.end() ? sign->first.size() : 1);
  }
  return result;
}

template <class Escape>
std::string row_of(const Cells& row, Escape escape, std::string_view between) {
  Cells cells;
  std::ranges::transform(row, std::back_inserter(cells), escape);
  return fmt::to_string(fmt::join(cells, between));
}

}  // namespace

void Document::write(Page& page) const {
  for (const auto& [kind, text, rows] : blocks_) {
    if (kind == Kind::Section) page.section(text);
    const bool numbered = text.size() > 3 && text.substr(1, 2) == ". ";
    if (kind == Kind::Paragraph) page.say(plain(text.substr(numbered ? 3 : 0)), text.substr(0, numbered ? 2 : 0));
    if (kind == Kind::Headline) page.say(page.paint(plain(text), Page::Tone::Bold));
    if (kind == Kind::Item) page.say(plain(text), "  -");
    if (kind != Kind::Table) continue;
    std::vector<Cells> lines = rows;
    for (Cells& line : lines) {
      std::ranges::transform(line, line.begin(), plain);
      line.insert(line.begin(), "");
    }
    page.list(lines);
  }
}

std::string Document::markdown() const {
  std::string result;
  Kind previous = Kind::Section;
  for (const auto& [kind, text, rows] : blocks_) {
    if (!result.empty() && (kind != Kind::Item || previous != Kind::Item)) result += '\n';
    previous = kind;
    constexpr std::array kFrames{"## {}\n", "{}\n", "**{}**\n", "- {}\n", ""};
    result += fmt::format(fmt::runtime(kFrames[static_cast<int>(kind)]), in_markdown(text));
    for (const Cells& row : rows) {
      result += fmt::format("| {} |\n", row_of(row, in_markdown, " | "));
      if (&row == rows.data()) result += fmt::format("|{}|\n", fmt::join(Cells(row.size(), "---"), "|"));
    }
  }
  return result;
}

std::string Document::latex() const {
  std::string result =
      "\\documentclass{article}\n\\usepackage{longtable}\n\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{1ex}"
      "\n\\begin{document}\n";
  for (const auto& [kind, text, rows] : blocks_) {
    constexpr std::array kFrames{"\\section*{{{}}}\n", "{}\n\n", "\\textbf{{{}}}\n\n",
                                 "\\hangindent=2em\\quad\\textbullet\\ {}\n\n", ""};
    result += fmt::format(fmt::runtime(kFrames[static_cast<int>(kind)]), in_latex(text));
    if (rows.empty()) continue;
    const std::string column = fmt::format("p{{{:.2f}\\linewidth}}", 0.88 / static_cast<double>(rows[0].size()));
    result += fmt::format("\\begin{{longtable}}{{{}}}\n", fmt::join(Cells(rows[0].size(), column), ""));
    for (const Cells& row : rows)
      result += row_of(row, in_latex, " & ") + (&row == rows.data() ? " \\\\ \\hline\n" : " \\\\\n");
    result += "\\end{longtable}\n\n";
  }
  return result + "\\end{document}\n";
}

}  // namespace lastmove
