#include "rules/sheet.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "lastmove/error.hpp"

namespace lastmove {
namespace {

std::string trimmed(std::u32string text) {
  std::erase_if(text, is_invisible);
  const auto first = std::ranges::find_if_not(text, is_space);
  const auto last = std::find_if_not(text.rbegin(), text.rend(), is_space).base();
  return first < last ? to_utf8({first, last}) : "";
}

Sheet split(std::u32string_view text, char32_t separator) {
  Sheet cells;
  SheetCell place;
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
    place.text = trimmed(std::move(field));
    if (!place.text.empty()) cells.push_back(place);
    const bool new_row = at < text.size() && text[at] == U'\n';
    place = {{}, place.row + (new_row ? 1 : 0), new_row ? 0 : place.column + 1};
  }
  return cells;
}

}  // namespace

std::vector<Sheet> read_sheet(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw Error("This is a workbook, and only text can be checked.", "In your spreadsheet, save it as CSV.");
  if (bytes.size() > limits::kSheetBytes) throw Error("This table is too large: the limit is 4,000,000 bytes.");
  std::u32string text = to_code_points(decode_text(bytes, true));
  // Excel does not count its own `sep=;` line as a row.
  if (text.starts_with(U"sep=") && text.find(U'\n') == 5) return {split(std::u32string_view(text).substr(6), text[4])};
  std::vector<Sheet> readings;
  for (const char32_t separator : {U',', U';', U'\t', U'|'}) {
    if (text.find(separator) != std::u32string::npos) readings.push_back(split(text, separator));
  }
  return readings;
}

std::string cell_name(int row, int column) {
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
  return letters + std::to_string(row + 1);
}

}  // namespace lastmove
