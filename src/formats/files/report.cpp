// The whole study on one page.
#include "wording/answers.hpp"
#include "wording/pictures/pictures.hpp"
#include "wording/tables.hpp"
#include "formats/files/images.hpp"

namespace lastmove {
namespace {

/// The comment on the first line of the rules, if there is one.
std::string title_of(std::string_view rules) {
  const std::string_view line = rules.substr(0, rules.find('\n'));
  const std::size_t start = line.find_first_not_of("# \t");
  if (!line.starts_with('#') || start == std::string_view::npos) return "A study of a take-away game";
  return std::string(line.substr(start, line.find(" Try --") - start));
}

}  // namespace

std::string report_page(const Report& report) {
  Document document = document_of(report.solution);
  Document typed;
  typed.code(report.rules);
  document.insert(typed, "Answer");
  Document figures;
  if (report.table && !report.table->working->rows.empty()) {
    const TableWorking& table = *report.table->working;
    std::vector<std::string> values;
    for (const auto& [name, value] : table.request.bindings) values.push_back(name + " = " + to_string(value));
    figures.section("Table");
    figures.say("For " + joined(values, "and") + ":");
    write_rows(figures, *report.table);
  }
  if (report.plot) {
    figures.section("Picture");
    figures.picture(to_svg(report.plot->working->drawing));
  }
  document.insert(figures, "How to win");
  return to_html_page(document, title_of(report.rules));
}

}  // namespace lastmove
