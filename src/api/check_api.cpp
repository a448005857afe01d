// The public function that marks a table. It is outside the core because it reads workbooks.
#include "api/core/requests.hpp"
#include "sheets/xlsx/workbook.hpp"
#include "wording/tables.hpp"

namespace lastmove {
namespace {

std::vector<Sheet> read_table_file(std::string_view bytes, const std::string& encoding, Budget& budget) {
  return is_workbook(bytes) ? read_workbook(bytes, budget) : read_sheets(bytes, encoding, budget);
}

}  // namespace

TableCheck check_table(std::string_view rules, std::string_view csv, const Options& options) {
  return answered(options, [&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    if (!request.over.empty())
      fail(request.over[0].name.span, tr("A check takes its sizes from your table."), tr("Leave out --over."));
    TableCheck check;
    check.working = std::make_shared<const CheckWorking>(mark_table(std::move(request), csv, read_table_file, budget));
    in_english([&] { fill_mistakes(*check.working, check); });
    static_cast<Answer&>(check) = answer_for(check.working->truth.request, budget, check.unknown == 0);
    return check;
  });
}

}  // namespace lastmove
