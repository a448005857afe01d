#include "sheets/sheet.hpp"

#include <algorithm>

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

/// As people type a table. A line's label may have several words, so it takes whatever the line of sizes has no column
/// for. Lines that still differ in length cannot be lined up, and then nothing is read.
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
    if (words.empty()) columns = 0;
    if (columns == 0) columns = words.size();
    const auto is_word = [](const std::u32string& each) { return each.size() > 1 && is_letter(each[0]); };
    for (; words.size() > columns && (is_word(words[0]) || is_word(words[1])); words.erase(words.begin() + 1))
      words[0] += U' ' + words[1];
    if (words.size() != columns) return {};
    for (int column = 0; column < count(words); ++column) sheet.add(std::move(words[column]), row, column);
  }
  return sheet;
}

}  // namespace

void Sheet::add(std::u32string text, int row, int column) {
  std::erase_if(text, is_invisible);
  const auto first = std::ranges::find_if_not(text, is_space);
  const auto last = std::find_if_not(text.rbegin(), text.rend(), is_space).base();
  if (first < last) cells.push_back({to_utf8({first, last}), row, column});
}

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

std::vector<Sheet> read_sheets(std::string_view bytes, const std::string& encoding, Budget& budget) {
  std::u32string text = to_code_points(decode_text(bytes, encoding, Tabs::Keep));
  // Excel does not count its own `sep=;` line as a row.
  if (text.starts_with(U"sep=") && text.find(U'\n') == 5)
    return {split_into_cells(std::u32string_view(text).substr(6), text[4])};
  std::vector<Sheet> readings;
  Budget::Charge charge(budget);
  for (const char32_t separator : {U',', U';', U'\t', U'|'}) {
    const auto cells = std::ranges::count(text, separator);
    charge.add(2 * cells * static_cast<i64>(sizeof(SheetCell)));
    if (cells > 0) readings.push_back(split_into_cells(text, separator));
    budget.spend(std::ssize(text));
  }
  charge.add(readings.empty() ? std::ssize(text) * static_cast<i64>(sizeof(SheetCell)) : 0);
  if (readings.empty()) readings.push_back(split_at_spaces(text));
  return readings;
}

std::string cell_name(int row, int column) {
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
  return letters + std::to_string(row + 1);
}

}  // namespace lastmove
