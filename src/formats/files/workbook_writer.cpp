#include "formats/files/workbook_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/markup.hpp"
#include "base/unicode.hpp"
#include "lastmove/error.hpp"
#include "sheets/sheet.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostLetters = 32'767;
constexpr std::size_t kExactDigits = 15;
constexpr std::size_t kLongestCentred = 30;
constexpr int kColumnPadding = 3;
constexpr int kWidestColumn = 120;

constexpr std::string_view kSpreadsheetSchema = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr std::string_view kPackageSchemas = "http://schemas.openxmlformats.org/package/2006";
constexpr std::string_view kLinkSchema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// In the order of `cellXfs` below.
enum class CellStyle : std::uint8_t { Sentence, Centred, Good, Bad, Heading };

// The first two fills are fixed by Excel.
constexpr std::string_view kCellStyles = R"(
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills>
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFCFE3F5"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFF6B983"/></patternFill></fill>
</fills>
<borders><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1"><alignment horizontal="center"/></xf>
<xf numFmtId="0" fontId="0" fillId="2" borderId="0" xfId="0" applyAlignment="1" applyFill="1"><alignment horizontal="center"/></xf>
<xf numFmtId="0" fontId="0" fillId="3" borderId="0" xfId="0" applyAlignment="1" applyFill="1"><alignment horizontal="center"/></xf>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyAlignment="1" applyFont="1"><alignment horizontal="center"/></xf>
</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
)";

CellStyle style_of(const Entry& entry) {
  if (entry.text.size() > kLongestCentred) return CellStyle::Sentence;
  return entry.tone == Tone::Good ? CellStyle::Good : (entry.tone == Tone::Bad ? CellStyle::Bad : CellStyle::Centred);
}

/// A spreadsheet reads `_x0041_` as the letter A, unless its first sign is itself written in that way.
std::string escape_cell(const std::string& text) {
  constexpr std::size_t kLastSign = 6;
  std::string xml = escape_markup(text);
  for (std::size_t at = xml.find("_x"); at != std::string::npos; at = xml.find("_x", at + 1)) {
    if (at + kLastSign >= xml.size() || xml[at + kLastSign] != '_') continue;
    xml.insert(at + 1, "x005F_");
    at += kLastSign;
  }
  return xml;
}

/// Text is written as a string, so it is never a formula. So is a number that a spreadsheet would round.
std::string cell_xml(int row, int column, const std::string& text, CellStyle style) {
  if (text.empty()) return {};
  if (text.size() > kMostLetters && to_code_points(text).size() > kMostLetters)
    throw Error(tr("A cell of a workbook holds at most 32,767 characters."), tr_shell("Use --format csv."));
  const std::string start = fmt::format(R"(<c r="{}" s="{}")", cell_name(row - 1, column), static_cast<int>(style));
  if (text.size() <= kExactDigits && text.find_first_not_of("0123456789") == std::string::npos)
    return start + "><v>" + text + "</v></c>";
  const char* space = text.starts_with(' ') || text.ends_with(' ') ? R"( xml:space="preserve")" : "";
  return fmt::format(R"({} t="inlineStr"><is><t{}>{}</t></is></c>)", start, space, escape_cell(text));
}

std::string view_xml(Frozen frozen) {
  if (frozen == Frozen::Nothing) return {};
  return fmt::format(R"(<sheetViews><sheetView workbookViewId="0"><pane {} state="frozen"/></sheetView></sheetViews>)",
                     frozen == Frozen::FirstRow ? R"(ySplit="1" topLeftCell="A2" activePane="bottomLeft")"
                                                : R"(xSplit="1" topLeftCell="B1" activePane="topRight")");
}

std::string columns_xml(const std::vector<int>& widths) {
  std::string xml;
  for (int i = 0; i < count(widths); ++i) {
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", i + 1,
                       std::min(widths[i] + kColumnPadding, kWidestColumn));
  }
  return xml.empty() ? "" : "<cols>" + xml + "</cols>";
}

std::string sheet_path(int number) { return fmt::format("worksheets/sheet{}.xml", number); }

std::string link_xml(int id, std::string_view kind, std::string_view target) {
  return fmt::format(R"(<Relationship Id="rId{}" Type="{}/{}" Target="{}"/>)", id, kLinkSchema, kind, target);
}

std::string links_xml(const std::string& links) {
  return fmt::format(R"(<Relationships xmlns="{}/relationships">{}</Relationships>)", kPackageSchemas, links);
}

std::string type_xml(std::string_view path, std::string_view kind) {
  return fmt::format(
      R"(<Override PartName="/xl/{}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
      path, kind);
}

std::string types_xml(const std::string& types) {
  return fmt::format(
      R"(<Types xmlns="{}/content-types"><Default Extension="xml" ContentType="application/xml"/>)"
      R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{}</Types>)",
      kPackageSchemas, types);
}

}  // namespace

void WorkbookWriter::start_sheet(const std::string& name, const std::vector<int>& widths, Frozen frozen) {
  end_sheet();
  sheet_names_.push_back(name);
  row_ = 1;
  start_part("xl/" + sheet_path(count(sheet_names_)),
             fmt::format(R"(<worksheet xmlns="{}">{}{}<sheetData>)", kSpreadsheetSchema, view_xml(frozen),
                         columns_xml(widths)));
}

void WorkbookWriter::say(const std::string& text) { add_row(cell_xml(row_, 0, text, CellStyle::Sentence)); }

void WorkbookWriter::add(const Line& line, bool headings, int labels) {
  std::string cells;
  for (int i = 0; i < count(line); ++i)
    cells += cell_xml(row_, i, line[i].text, headings || i < labels ? CellStyle::Heading : style_of(line[i]));
  add_row(cells);
}

std::string WorkbookWriter::finish() {
  end_sheet();
  std::string sheets;
  std::string links = link_xml(count(sheet_names_) + 1, "styles", "styles.xml");
  std::string types = type_xml("workbook.xml", "sheet.main") + type_xml("styles.xml", "styles");
  for (int number = 1; number <= count(sheet_names_); ++number) {
    sheets += fmt::format(R"(<sheet name="{0}" sheetId="{1}" r:id="rId{1}"/>)", escape_markup(sheet_names_[number - 1]),
                          number);
    links += link_xml(number, "worksheet", sheet_path(number));
    types += type_xml(sheet_path(number), "worksheet");
  }
  start_part("xl/workbook.xml",
             fmt::format(R"(<workbook xmlns="{}" xmlns:r="{}"><bookViews><workbookView/></bookViews>)"
                         "<sheets>{}</sheets></workbook>",
                         kSpreadsheetSchema, kLinkSchema, sheets));
  start_part("xl/styles.xml",
             fmt::format(R"(<styleSheet xmlns="{}">{}</styleSheet>)", kSpreadsheetSchema, kCellStyles));
  start_part("xl/_rels/workbook.xml.rels", links_xml(links));
  start_part("_rels/.rels", links_xml(link_xml(1, "officeDocument", "xl/workbook.xml")));
  start_part("[Content_Types].xml", types_xml(types));
  return archive_.finish();
}

void WorkbookWriter::start_part(const std::string& path, std::string_view xml) {
  archive_.start_file(path);
  archive_.write(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)");
  archive_.write(xml);
}

void WorkbookWriter::end_sheet() {
  if (!sheet_names_.empty()) archive_.write("</sheetData></worksheet>");
}

void WorkbookWriter::add_row(const std::string& cells) {
  if (!cells.empty()) archive_.write(fmt::format(R"(<row r="{}">{}</row>)", row_, cells));
  ++row_;
}

}  // namespace lastmove
