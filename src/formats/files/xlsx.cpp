// A table as a workbook: as it looks in the terminal, as plain rows, and its rules.
#include "base/limits.hpp"
#include "formats/files/workbook_writer.hpp"
#include "formats/formats.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {
namespace {

void add_strips(WorkbookWriter& book, const Table& table) {
  const Document document = document_of(table);
  std::vector<const Block*> strips;
  std::size_t rows = 1;
  for (const Block& block : document.blocks()) {
    if (block.kind != Block::Kind::Strip) continue;
    strips.push_back(&block);
    rows += block.rows.size() + 2;
  }
  if (strips.empty() || rows > limits::kWorkbookRows || strips[0]->rows[0].size() > limits::kWorkbookColumns) return;
  book.start_sheet(tr("Table"), column_widths(strips[0]->rows), Frozen::FirstColumn);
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
  book.start_sheet(tr("Rows"), column_widths(sample), Frozen::FirstRow);
  book.add(sample[0], true, 0);
  for (const Table::Row& row : table.rows) book.add(line_of(row), false, count(row.position));
}

}  // namespace

std::string to_xlsx(const Table& table) {
  if (table.rows.size() >= limits::kWorkbookRows)
    throw Error(tr("A workbook holds at most 1,048,575 positions."), tr_shell("Use --format csv."));
  WorkbookWriter book;
  add_strips(book, table);
  add_rows(book, table);
  book.start_sheet(tr("Rules"), {}, Frozen::Nothing);
  const Request& request = table.working->request;
  for (const std::string& sentence : request_sentences(request)) book.say(sentence);
  if (table.stopped_by) book.say(sentences({tr("The table is not finished."), stop_words(*table.stopped_by)}));
  return book.finish();
}

}  // namespace lastmove
