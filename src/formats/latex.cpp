// A document as a LaTeX file.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/languages.hpp"
#include "base/unicode.hpp"
#include "formats/formats.hpp"

namespace lastmove {
namespace {

using Kind = Block::Kind;

std::string latex_escaped(std::string_view text) {
  // clang-format off
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"<=", "$\\le$"}, {">=", "$\\ge$"}, {"!=", "$\\ne$"}, {"<", "$<$"}, {">", "$>$"}, {"*", "$\\cdot$"},
      {" - ", " $-$ "}, {"−", "$-$"}, {"│", "$|$"}, {"→", "$\\to$"}, {"←", "$\\gets$"}, {"…", "\\dots{}"},
      {"\\", "\\textbackslash{}"}, {"^", "\\textasciicircum{}"}, {"~", "\\textasciitilde{}"}, {"\"", "''"},
      {"_", "\\_"}, {"{", "\\{"}, {"}", "\\}"}, {"%", "\\%"}, {"#", "\\#"}, {"&", "\\&"}, {"$", "\\$"},
      {"[", "{[}"}, {"φ", "$\\varphi$"}, {"²", "$^2$"}, {"√", "$\\surd$"}, {"✓", "$\\surd$"},
      {"⌊", "$\\lfloor$"}, {"⌋", "$\\rfloor$"}});
  // clang-format on
  std::string result;
  for (bool formula = false; !text.empty();) {
    const auto sign = std::ranges::find_if(kSigns, [&](const auto& each) { return text.starts_with(each.first); });
    if (text[0] == '`') {
      formula = !formula;
      result += formula ? "\\textit{" : "}";
    } else if (text[0] == '"' && (result.empty() || result.back() == ' ')) {
      result += "``";
    } else {
      result += sign != kSigns.end() ? sign->second : text.substr(0, 1);
    }
    text.remove_prefix(sign != kSigns.end() ? sign->first.size() : 1);
  }
  return result;
}

std::string latex_table(const std::vector<Line>& rows, const std::string& columns, bool headed) {
  std::string result = fmt::format("\\begin{{longtable}}[l]{{{}}}\n", columns);
  for (const Line& row : rows) {
    for (const Entry& entry : row) {
      result += &entry == row.data() ? "" : " & ";
      result += entry.tone == Tone::Blank ? "\\fbox{\\phantom{M}}" : latex_escaped(entry.text);
    }
    result += headed && &row == rows.data() ? " \\\\ \\hline\n" : " \\\\\n";
  }
  return result + "\\end{longtable}\n\n";
}

/// Short columns take their own width, and the long ones share what is left of a line of about 85 letters.
std::string columns_for(const std::vector<Line>& rows) {
  constexpr int kShort = 20;
  const std::vector<int> widths = column_widths(rows);
  double free = 0.95;
  for (const int width : widths) free -= (width > kShort ? 2 : width + 2) / 85.0;
  const auto wide = std::ranges::count_if(widths, [](int width) { return width > kShort; });
  std::string columns;
  for (const int width : widths)
    columns += width > kShort ? fmt::format("p{{{:.2f}\\linewidth}}", std::max(free / wide, 0.15)) : "l";
  return columns;
}

std::string latex_block(const Block& block) {
  constexpr int kDeepestIndent = 25;
  const std::string text = latex_escaped(block.text);
  const int indent = std::min(block.number + 1, kDeepestIndent);
  switch (block.kind) {
    case Kind::Section:
      return fmt::format("{}\\section*{{{}}}\n", block.topic == Topic::Key ? "\\newpage\n" : "", text);
    case Kind::Paragraph: return text + "\n\n";
    case Kind::Headline: return fmt::format("\\textbf{{{}}}\n\n", text);
    case Kind::Step: return fmt::format("{}. {}\n\n", block.number, text);
    case Kind::Item:
      return fmt::format("\\hangindent={}em\\hspace*{{{}em}}\\textbullet\\ {}\n\n", indent + 1, indent, text);
    case Kind::Table:
    case Kind::List: return latex_table(block.rows, columns_for(block.rows), block.kind == Kind::Table);
    case Kind::Strip: {
      std::string result = text.empty() ? "" : text + "\n\n";
      for (const auto& band : bands_of(block.rows, 80, block.rows.back().back().tone == Tone::Blank ? 4 : 2))
        result += latex_table(band, "l|" + std::string(band[0].size() - 1, 'c'), true);
      return result;
    }
    case Kind::Tip:
    case Kind::Code:
    case Kind::Picture: break;
  }
  return {};
}

/// pdfLaTeX has Latin and Cyrillic letters. A character that it lacks is spelt in ASCII, so that the file compiles.
std::string fonts_for(const std::string& body) {
  std::set<char32_t> special;
  for (const char32_t c : to_code_points(body)) {
    if (c >= 0x80) special.insert(c);
  }
  if (special.empty()) return {};
  const bool cyrillic = special.lower_bound(U'\u0400') != special.lower_bound(U'\u0500');
  std::string stand_ins;
  for (const char32_t c : special) {
    const std::string letter = to_utf8({&c, 1});
    stand_ins += fmt::format(
        "  \\ifcsname u8:\\detokenize{{{}}}\\endcsname\\else\\DeclareUnicodeCharacter{{{:04X}}}{{{}}}\\fi\n", letter,
        static_cast<std::uint32_t>(c), latex_escaped(to_ascii(letter)));
  }
  // The letters that T1 has and T2A lacks are taken from T1.
  const std::string_view encodings = cyrillic ? "  \\usepackage[T1,T2A]{fontenc}\n  \\makeatletter\n  "
                                                "\\@tfor\\c:=\\DH\\dh\\DJ\\dj\\NG\\ng\\TH\\th\\do{"
                                                "\\expandafter\\DeclareTextSymbolDefault\\c{T1}}\n  \\makeatother\n"
                                              : "  \\usepackage[T1]{fontenc}\n";
  return fmt::format(
      "\\usepackage{{iftex}}\n\\ifPDFTeX\n{}{}\\else\n  \\usepackage{{fontspec}}\n  \\setmainfont{{DejaVu "
      "Serif}}\n\\fi\n",
      encodings, stand_ins);
}

}  // namespace

std::string to_latex(const Document& document) {
  std::string body;
  Topic topic = Topic::Rules;
  for (const Block& block : document.blocks()) {
    if (block.kind == Kind::Section) topic = block.topic;
    const bool wants_an_answer = topic == Topic::Exercises && block.kind == Kind::Step && block.number > 1;
    body += latex_block(block) + (wants_an_answer ? "\\vspace{4\\baselineskip}\n" : "");
  }
  // A plain installation of TeX knows where to break only English words.
  const std::string_view hyphens = current_language() == kEnglish ? "" : "\\hyphenpenalty=10000\\sloppy\n";
  return fmt::format(
      "\\documentclass{{article}}\n{}\\usepackage[margin=2.5cm]{{geometry}}\n\\usepackage{{longtable}}\n"
      "\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{1ex}}\n\\setlength{{\\tabcolsep}}{{4pt}}\n"
      "{}\\begin{{document}}\n{}\\end{{document}}\n",
      fonts_for(body), hyphens, body);
}

}  // namespace lastmove
