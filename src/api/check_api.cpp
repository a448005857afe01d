// The public function that marks a table. It is outside the core because it reads workbooks.
#include "api/core/requests.hpp"
#include "sheets/xlsx/workbook.hpp"
#include "wording/phrases/words.hpp"
#include "wording/ranges/tables.hpp"

namespace lastmove {
namespace {

std::vector<Sheet> read_table_file(std::string_view bytes, const std::string& encoding, Budget& budget) {
  if (bytes.size() > limits::kSheetBytes) throw Error(tr("This table is too large: the limit is 4,000,000 bytes."));
  std::vector<Sheet> sheets;
  const auto read = [&] {
    sheets = is_workbook(bytes) ? read_workbook(bytes, budget) : std::vector{read_sheet(bytes, encoding, budget)};
  };
  if (!budget.attempt(read)) refuse_long_table();
  return sheets;
}

/// In every language.
std::vector<std::string> texts_round_a_table(const Request& request) {
  std::vector<std::string> texts;
  for (const std::string& code : language_codes()) {
    const Reader::Use use(reader_of(code));
    std::ranges::copy(request_sentences(request), std::back_inserter(texts));
    std::ranges::copy(legend_parts(), std::back_inserter(texts));
    texts.insert(texts.end(), {tr("With {values}:", fixed_words(request)), tr("Key: {legend}", ""), tr("Rules")});
  }
  return texts;
}

}  // namespace

TableCheck check_table(std::string_view rules, std::string_view csv, const Options& options) {
  return answered(options, [&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    if (!request.over.empty())
      fail(request.over[0].name.span, tr("A check takes its sizes from your table."), tr("Leave out --over."));
    TableCheck check;
    const TableToMark table{read_table_file(csv, options.encoding, budget), options.marks,
                            texts_round_a_table(request)};
    check.working = std::make_shared<const CheckWorking>(mark_table(std::move(request), table, budget));
    in_english([&] { fill_mistakes(*check.working, check); });
    static_cast<Answer&>(check) = answer_for(budget, check.unknown == 0);
    return check;
  });
}

}  // namespace lastmove
