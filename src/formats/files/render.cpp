// Which formats each kind of answer has.
#include "formats/files/images.hpp"
#include "formats/formats.hpp"
#include "formats/sweep_writer.hpp"
#include "wording/pictures/pictures.hpp"

namespace lastmove {
namespace {

[[noreturn]] void refuse_format() { throw Error(tr("This answer cannot be written in that format.")); }

std::string set_as(const Document& document, Format format, const Style& style) {
  if (format == Format::Text) return to_terminal(document, style);
  if (format == Format::Markdown) return to_markdown(document);
  if (format == Format::Latex) return to_latex(document);
  if (format == Format::Html) return to_html(document);
  refuse_format();
}

template <class Result>
std::string in_words_or_json(const Result& result, Format format, const Style& style) {
  return format == Format::Json ? to_json(result) : set_as(document_of(result), format, style);
}

template <class Result>
std::string with_rows(const Result& result, Format format, const Style& style) {
  if (format == Format::Csv) return to_csv(result);
  return format == Format::Bfile ? to_bfile(result) : in_words_or_json(result, format, style);
}

}  // namespace

std::string render(const Solution& solution, Format format, const Style& style) {
  return in_words_or_json(solution, format, style);
}
std::string render(const PositionSolution& solution, Format format, const Style& style) {
  return in_words_or_json(solution, format, style);
}
std::string render(const Table& table, Format format, const Style& style) {
  return format == Format::Xlsx ? to_xlsx(table) : with_rows(table, format, style);
}
std::string render(const TableCheck& check, Format format, const Style& style) {
  return in_words_or_json(check, format, style);
}
std::string render(const Found& found, Format format, const Style& style) { return with_rows(found, format, style); }
std::string render(const Proof& proof, Format format, const Style& style) {
  return in_words_or_json(proof, format, style);
}
std::string render(const std::vector<Example>& examples, Format format, const Style& style) {
  return in_words_or_json(examples, format, style);
}

std::string render(const Sweep& sweep, Format format, const Style& style) {
  if (!is_streamed(format)) return set_as(document_of(sweep), format, style);
  std::string text;
  const SweepOutput output{format, style, [&](std::string_view piece) { text += piece; }};
  SweepWriter writer(*sweep.working, output);
  for (const Sweep::Row& row : sweep.rows) writer.add(row);
  writer.finish(sweep);
  return text;
}

std::string render(const Plot& plot, Format format, const Style& /*style*/) {
  if (format == Format::Json) return to_json(plot);
  if (format != Format::Svg && format != Format::Png) refuse_format();
  return format == Format::Svg ? to_svg(plot.working->drawing) : to_png(plot.working->drawing);
}

std::string render(const Report& report, Format format, const Style& /*style*/) {
  if (format == Format::Json) return to_json(report.solution);
  if (format != Format::Html) refuse_format();
  return report_page(report);
}

}  // namespace lastmove
