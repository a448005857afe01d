#include "sheets/sheet.hpp"

#include <algorithm>
#include <array>

#include "base/decode.hpp"
#include "base/split.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

Sheet split_into_cells(std::u32string_view text, char32_t separator) {
  Sheet sheet;
  int row = 0;
  int column = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::u32string field;
    while (at < text.size() && text[at] == U' ') ++at;
    bool quoted = at < text.size() && text[at] == U'"' && text.find(U'"', at + 1) != std::u32string_view::npos;
    for (at += quoted ? 1 : 0; at < text.size() && (quoted || (text[at] != separator && text[at] != U'\n')); ++at) {
      if (quoted && text[at] == U'"' && !text.substr(at + 1).starts_with(U'"')) {
        quoted = false;
      } else {
        field += text[at];
        if (quoted && text[at] == U'"') ++at;
      }
    }
    sheet.add(std::move(field), row, column);
    const bool new_row = at < text.size() && text[at] == U'\n';
    row += new_row ? 1 : 0;
    column = new_row ? 0 : column + 1;
  }
  return sheet;
}

/// As people type a table. A line's label may have several words, so it takes whatever the first line has no column
/// for. Lines that still differ in length cannot be lined up, so they count as titles.
Sheet split_at_spaces(std::u32string_view text) {
  Sheet sheet;
  std::size_t columns = 0;
  int row = -1;
  for (const std::u32string_view line : split(text, U'\n')) {
    ++row;
    std::vector<std::u32string> words;
    for (const std::u32string_view word : split(line, U' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
    if (words.size() > 1 && (columns == 0 || to_utf8(words[0]) == sheet.cells[0].text)) columns = words.size();
    const auto is_word = [](const std::u32string& each) { return each.size() > 1 && is_letter(each[0]); };
    for (; words.size() > std::max<std::size_t>(columns, 1) && (is_word(words[0]) || is_word(words[1]));
         words.erase(words.begin() + 1))
      words[0] += U' ' + words[1];
    if (words.size() != columns) words = {std::u32string(line)};
    for (int column = 0; column < count(words); ++column) sheet.add(std::move(words[column]), row, column);
  }
  return sheet;
}

/// Outside quotes.
i64 lines_with(std::u32string_view text, char32_t separator) {
  const auto has_it = [&](std::u32string_view line) {
    bool is_quoted = false;
    return std::ranges::any_of(line, [&](char32_t c) { return !(is_quoted ^= c == U'"') && c == separator; });
  };
  return std::ranges::count_if(split(text, U'\n'), has_it);
}

/// Without Markdown's escapes, and the signs of its headings and formulas.
std::u32string unmarked(std::u32string text) {
  for (std::size_t at = 0; (at = text.find(U"\\|", at)) != std::u32string::npos;) text[++at] = U'¦';
  std::erase_if(text, [](char32_t c) { return c == U'\\' || c == U'`'; });
  for (std::size_t at = 0; (at = text.find(U"## ", at)) != std::u32string::npos;) text.replace(at, 2, U"  ");
  return text;
}

}  // namespace

void Sheet::add(std::u32string text, int row, int column) {
  std::erase_if(text, is_invisible);
  std::ranges::replace_if(text, [](char32_t c) { return c == U'\n' || c == U'\t'; }, U' ');
  // Spreadsheets need these to keep + and - from being taken for formulas.
  if (text.size() > 3 && text.starts_with(U"=\"") && text.ends_with(U'"')) text = text.substr(2, text.size() - 3);
  if (text.starts_with(U'\'')) text.erase(0, 1);
  const auto first = std::ranges::find_if_not(text, is_space);
  const auto last = std::find_if_not(text.rbegin(), text.rend(), is_space).base();
  if (first < last) cells.push_back({to_utf8({first, last}), row, column});
}

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

Sheet read_sheet(std::string_view bytes, const std::string& encoding, Budget& budget) {
  const std::u32string text = to_code_points(decode_text(bytes, encoding, Input::Table));
  const Budget::Charge charge(budget, std::ssize(text) * static_cast<i64>(sizeof(SheetCell)));
  budget.spend(10 * std::ssize(text));
  // Excel does not count its own `sep=;` line as a row.
  if (text.starts_with(U"sep=") && text.find(U'\n') == 5) return split_into_cells(text.substr(6), text[4]);
  if (lines_with(text, U'|') > std::max<i64>(lines_with(text, U','), 1) || text.find(U"\n|") != std::u32string::npos)
    return split_into_cells(unmarked(text), U'|');
  constexpr std::array kSeparators{U'\t', U';', U','};
  const char32_t most = std::ranges::max(kSeparators, {}, [&](char32_t each) { return lines_with(text, each); });
  return lines_with(text, most) > 1 ? split_into_cells(text, most) : split_at_spaces(text);
}

std::string cell_name(int row, int column) {
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
  return letters + std::to_string(row + 1);
}

}  // namespace lastmove
