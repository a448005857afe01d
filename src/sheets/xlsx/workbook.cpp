#include "sheets/xlsx/workbook.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <pugixml.hpp>

#include "base/decode.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "lastmove/error.hpp"
#include "sheets/xlsx/archive.hpp"

namespace lastmove {
namespace {

constexpr i64 kBytesForEachByteOfXml = 8;

[[noreturn]] void refuse_workbook() {
  throw Error(tr("This workbook is damaged, or is not of the .xlsx kind."),
              tr("In your spreadsheet, save it as CSV, or as .xlsx."));
}

/// Some programs put a namespace prefix before every name.
template <class Named>
bool is_called(const Named& part, std::string_view name) {
  const std::string_view whole = part.name();
  return whole.substr(whole.find(':') + 1) == name;
}

std::vector<pugi::xml_node> children(const pugi::xml_node& parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
               [&](const pugi::xml_node& node) { return is_called(node, name); });
  return found;
}

pugi::xml_node child(const pugi::xml_node& parent, std::string_view name) {
  return parent.find_child([&](const pugi::xml_node& node) { return is_called(node, name); });
}

/// A workbook may write a character by its number, as in `_x000D_`.
std::string unescaped(std::string_view text) {
  constexpr std::size_t kEscapeSize = 7;
  std::string plain;
  while (!text.empty()) {
    std::uint16_t code = 0;
    const bool is_escape = text.size() >= kEscapeSize && text.starts_with("_x") && text[kEscapeSize - 1] == '_' &&
                           std::from_chars(&text[2], &text[kEscapeSize - 1], code, 16).ptr == &text[kEscapeSize - 1];
    plain += is_escape ? to_utf8(std::u32string(1, code)) : std::string(1, text[0]);
    text.remove_prefix(is_escape ? kEscapeSize : 1);
  }
  return plain;
}

/// Text may come in runs of different styles.
std::string text_of(const pugi::xml_node& string) {
  std::string text = child(string, "t").text().get();
  for (const pugi::xml_node& run : children(string, "r")) text += child(run, "t").text().get();
  return unescaped(text);
}

/// From 0, given a cell's name such as "K2".
int column_of(std::string_view name) {
  int column = 0;
  for (const char letter : name.substr(0, name.find_first_of("0123456789"))) {
    column = 26 * column + (letter - 'A' + 1);
    if (letter < 'A' || letter > 'Z' || column > limits::kWorkbookColumns) refuse_workbook();
  }
  return column - 1;
}

/// Its row and its column.
std::pair<int, int> place_of(std::string_view name) {
  const std::string_view digits = name.substr(std::min(name.find_first_of("0123456789"), name.size()));
  int row = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), row);
  if (row < 1 || row > limits::kWorkbookRows) refuse_workbook();
  return {row - 1, column_of(name)};
}

class WorkbookReader {
 public:
  WorkbookReader(std::string_view bytes, Budget& budget) : budget_(budget), charge_(budget), archive_(bytes) {}

  std::vector<Sheet> read() {
    std::map<std::string, std::string> paths;
    const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node& link : children(links.document_element(), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      paths[link.attribute("Id").value()] = path;
      if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) read_strings(path);
    }
    std::vector<Sheet> sheets;
    const pugi::xml_document book = part("xl/workbook.xml");
    for (const pugi::xml_node& sheet : children(child(book.document_element(), "sheets"), "sheet")) {
      if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
      const char* id =
          sheet.find_attribute([](const pugi::xml_attribute& each) { return is_called(each, "id"); }).value();
      sheets.push_back(read_cells(paths[id]));
      sheets.back().name = plain_text(sheet.attribute("name").value(), Input::Rules);
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.cells.empty(); });
    if (sheets.size() == 1) sheets[0].name.clear();
    return sheets;
  }

 private:
  pugi::xml_document part(const std::string& path) {
    const std::optional<std::string> xml = archive_.read(path, limits::kWorkbookBytes - unpacked_);
    if (!xml) refuse_workbook();
    unpacked_ += xml->size();
    if (unpacked_ > limits::kWorkbookBytes)
      throw Error(tr("This workbook is too large: unpacked, the limit is 100,000,000 bytes."));
    const Budget::Charge while_read(budget_, kBytesForEachByteOfXml * std::ssize(*xml));
    budget_.spend(std::ssize(*xml));
    pugi::xml_document document;
    if (!document.load_buffer(xml->data(), xml->size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      refuse_workbook();
    return document;
  }

  void read_strings(const std::string& path) {
    const pugi::xml_document strings = part(path);
    for (const pugi::xml_node& string : children(strings.document_element(), "si")) strings_.push_back(text_of(string));
  }

  [[nodiscard]] std::string value_of(const pugi::xml_node& cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return text_of(child(cell, "is"));
    if (value.empty() && child(cell, "f") && type != "str") {
      throw Error(tr("This workbook has a formula that was saved without its value."),
                  tr("Open it in your spreadsheet, and save it again."));
    }
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type != "s" || value.empty()) return value.get();
    if (value.as_ullong() >= strings_.size()) refuse_workbook();
    return strings_[value.as_ullong()];
  }

  Sheet read_cells(const std::string& path) {
    Sheet sheet;
    const pugi::xml_document document = part(path);
    int row = -1;
    for (const pugi::xml_node& line : children(child(document.document_element(), "sheetData"), "row")) {
      const long long number = line.attribute("r").as_llong(row + 2);
      if (number < 1 || number > limits::kWorkbookRows) refuse_workbook();
      row = static_cast<int>(number) - 1;
      int column = -1;
      for (const pugi::xml_node& cell : children(line, "c")) {
        column = cell.attribute("r") ? column_of(cell.attribute("r").value()) : column + 1;
        const std::string text = value_of(cell);
        budget_.spend(100 + 10 * std::ssize(text));
        charge_.add(2 * static_cast<i64>(sizeof(SheetCell)) + std::ssize(text));
        sheet.add(to_code_points(plain_text(text, Input::Table)), row, column);
      }
    }
    for (const pugi::xml_node& range : children(child(document.document_element(), "mergeCells"), "mergeCell"))
      spread(sheet, range.attribute("ref").value());
    return sheet;
  }

  /// Merged cells, such as "B2:D2", all show what the first holds. A title is left as one cell.
  void spread(Sheet& sheet, std::string_view range) {
    const std::pair<int, int> first = place_of(range.substr(0, range.find(':')));
    const std::pair<int, int> last = place_of(range.substr(range.find(':') + 1));
    budget_.spend(10 * std::ssize(sheet.cells));
    std::string shown;
    std::erase_if(sheet.cells, [&](const SheetCell& cell) {
      if (std::pair(cell.row, cell.column) == first) shown = cell.text;
      return std::pair(cell.row, cell.column) != first && cell.row >= first.first && cell.row <= last.first &&
             cell.column >= first.second && cell.column <= last.second;
    });
    if (shown.empty() || std::ranges::count(sheet.cells, first.first, &SheetCell::row) == 1) return;
    for (int row = first.first; row <= last.first; ++row) {
      for (int column = first.second + (row == first.first ? 1 : 0); column <= last.second; ++column) {
        budget_.spend(100);
        charge_.add(2 * static_cast<i64>(sizeof(SheetCell)) + std::ssize(shown));
        sheet.cells.push_back({shown, row, column});
      }
    }
  }

  Budget& budget_;
  Budget::Charge charge_;
  ArchiveReader archive_;
  std::vector<std::string> strings_;
  std::size_t unpacked_ = 0;
};

}  // namespace

std::vector<Sheet> read_workbook(std::string_view bytes, Budget& budget) {
  return WorkbookReader(bytes, budget).read();
}

}  // namespace lastmove
