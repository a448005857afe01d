// A table as a workbook: as it looks in the terminal, as plain rows, and its rules. Only this file sees libxlsxwriter.
#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "base/unicode.hpp"
#include "formats/formats.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostRows = 1'048'576;
constexpr std::size_t kMostColumns = 16'384;
constexpr std::size_t kMostLetters = 32'767;
constexpr std::size_t kExactDigits = 15;

/// The library ignores failed writes to its temporary files, and only errno tells of them.
void check(lxw_error error) {
  if (errno == ENOSPC || errno == EFBIG || errno == EDQUOT || errno == EIO)
    throw Error(tr("The workbook could not be made in the temporary folder: {reason}.",
                   std::generic_category().message(errno)));
  if (error != LXW_NO_ERROR) throw Error(tr("The workbook could not be made: {reason}", lxw_strerror(error)));
}

#ifdef __EMSCRIPTEN__
/// The library writes only to a path. A browser has no /dev/fd, and its files are gone with the page.
struct Scratch {
  [[nodiscard]] static std::string path() { return "/tmp/workbook.xlsx"; }
};
#else
/// The library writes only to a path. This one leads to a file without a name, so nothing can be left behind.
class Scratch {
 public:
  Scratch() {
    if (!file_) check(LXW_ERROR_CREATING_TMPFILE);
  }
  [[nodiscard]] std::string path() const { return "/dev/fd/" + std::to_string(fileno(file_.get())); }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), &std::fclose};
};
#endif

class WorkbookWriter {
 public:
  WorkbookWriter() {
    errno = 0;
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    book_.reset(workbook_new_opt(file_.path().c_str(), &options));
    if (!book_) check(LXW_ERROR_CREATING_XLSX_FILE);
    constexpr std::array<lxw_color_t, 3> kFills{0, 0xCFE3F5, 0xF6B983};
    for (int tone = 0; tone < count(tones_); ++tone) {
      tones_[tone] = workbook_add_format(book_.get());
      format_set_align(tones_[tone], LXW_ALIGN_CENTER);
      if (tone > 0) format_set_bg_color(tones_[tone], kFills[tone]);
    }
    heading_ = workbook_add_format(book_.get());
    format_set_bold(heading_);
    format_set_align(heading_, LXW_ALIGN_CENTER);
  }

  void start_sheet(const std::string& name, const std::vector<int>& widths) {
    sheet_ = workbook_add_worksheet(book_.get(), name.c_str());
    if (sheet_ == nullptr) check(LXW_ERROR_CREATING_TMPFILE);
    row_ = 0;
    for (int i = 0; i < count(widths); ++i)
      check(worksheet_set_column(sheet_, i, i, std::min(widths[i] + 3, 120), nullptr));
  }
  void freeze(int rows, int columns) { worksheet_freeze_panes(sheet_, rows, columns); }

  void say(const std::string& text) {
    if (!text.empty()) put(0, text, nullptr);
    ++row_;
  }

  void add(const Line& line, bool headings, std::size_t labels) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool sentence = line[i].text.size() > 30;
      put(i, line[i].text,
          headings || i < labels ? heading_ : (sentence ? nullptr : tones_[static_cast<int>(line[i].tone)]));
    }
    ++row_;
  }

  std::string finish() {
    check(workbook_close(book_.release()));
    std::ostringstream bytes;
    bytes << std::ifstream(file_.path(), std::ios::binary).rdbuf();
    return std::move(bytes).str();
  }

 private:
  /// Text is written as a string, so it is never a formula. So is a number that a spreadsheet would round.
  void put(std::size_t column, const std::string& text, lxw_format* format) {
    if (text.size() > kMostLetters && to_code_points(text).size() > kMostLetters)
      throw Error(tr("A cell of a workbook holds at most 32,767 characters."), tr_shell("Use --format csv."));
    const bool number =
        !text.empty() && text.size() <= kExactDigits && text.find_first_not_of("0123456789") == std::string::npos;
    if (number) check(worksheet_write_number(sheet_, row_, column, std::stod(text), format));
    if (!number && !text.empty()) check(worksheet_write_string(sheet_, row_, column, text.c_str(), format));
  }

  Scratch file_;
  std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> book_{
      nullptr, [](lxw_workbook* open) { return workbook_close(open); }};
  std::array<lxw_format*, 3> tones_{};
  lxw_format* heading_ = nullptr;
  lxw_worksheet* sheet_ = nullptr;
  lxw_row_t row_ = 0;
};

void add_strips(WorkbookWriter& book, const Table& table) {
  const Document document = document_of(table);
  std::vector<const Block*> strips;
  std::size_t rows = 1;
  for (const Block& block : document.blocks()) {
    if (block.kind != Block::Kind::Strip) continue;
    strips.push_back(&block);
    rows += block.rows.size() + 2;
  }
  if (strips.empty() || rows > kMostRows || strips[0]->rows[0].size() > kMostColumns) return;
  book.start_sheet(tr("Table"), column_widths(strips[0]->rows));
  book.freeze(0, 1);
  book.say(tr("Key: {legend}", legend(table.working->rows)));
  for (const Block* strip : strips) {
    book.say("");
    if (!strip->text.empty()) book.say(strip->text);
    for (const Line& line : strip->rows) book.add(line, &line == strip->rows.data(), 1);
  }
}

void add_rows(WorkbookWriter& book, const Table& table) {
  const auto line_of = [](const Table::Row& row) {
    Line line;
    for (const Number& value : row.position) line.emplace_back(value.to_string());
    for (const std::string& cell : row.cells)
      line.emplace_back(cell, cell == name_of(Outcome::Win)
                                  ? Tone::Good
                                  : (cell == name_of(Outcome::Loss) ? Tone::Bad : Tone::Plain));
    return line;
  };
  std::vector<Line> sample{Line(table.columns.begin(), table.columns.end())};
  if (!table.rows.empty()) sample.push_back(line_of(table.rows.back()));
  book.start_sheet(tr("Rows"), column_widths(sample));
  book.freeze(1, 0);
  book.add(sample[0], true, 0);
  for (const Table::Row& row : table.rows) book.add(line_of(row), false, row.position.size());
}

}  // namespace

std::string to_xlsx(const Table& table) {
  if (table.rows.size() >= kMostRows)
    throw Error(tr("A workbook holds at most 1,048,575 positions."), tr_shell("Use --format csv."));
  WorkbookWriter book;
  add_strips(book, table);
  add_rows(book, table);
  book.start_sheet(tr("Rules"), {});
  const Request& request = table.working->request;
  for (const std::string& sentence : request_sentences(request)) book.say(sentence);
  if (table.stopped_by) book.say(sentences({tr("The table is not finished."), stop_words(*table.stopped_by)}));
  return book.finish();
}

}  // namespace lastmove
