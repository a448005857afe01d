#include "cli/library_words.hpp"

#include <fmt/ranges.h>

#include "base/message.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

/// CLI11 lines up its columns by bytes.
class HelpFormatter final : public CLI::Formatter {
 public:
  std::string make_option(const CLI::Option* option, bool is_positional) const override {
    const std::string name = "  " + make_option_name(option, is_positional) + make_option_opts(option);
    const int column = static_cast<int>(get_column_width());
    const int gap = column - display_width(name);
    return name + (gap > 0 ? std::string(gap, ' ') : '\n' + std::string(column, ' ')) + make_option_desc(option) + '\n';
  }
};

std::string fault_of(const CLI::Option& option) {
  const std::string name = option.get_name();
  if (option.get_required() && option.count() == 0) return tr("{option} is required.", name);
  if (option.count() > 1 && option.get_expected_max() == 1) return tr("`{name}` is given more than once.", name);
  for (const CLI::Option* other : option.get_excludes()) {
    if (option.count() > 0 && other->count() > 0) return tr("{option} excludes {other}.", name, other->get_name());
  }
  return {};
}

}  // namespace

void translate_help(CLI::App& program) {
  const auto formatter = std::make_shared<HelpFormatter>();
  program.formatter(formatter);
  formatter->label("Usage", tr("Usage"));
  formatter->label("OPTIONS", tr("OPTIONS"));
  formatter->label("SUBCOMMAND", tr("SUBCOMMAND"));
  formatter->label("Positionals", tr("Positionals"));
  formatter->label("REQUIRED", tr("REQUIRED"));
  formatter->label("Excludes", tr("Excludes"));
  program.group(tr("Subcommands"));
  program.option_defaults()->group(tr("Options"));
  program.set_help_flag("-h,--help", tr("Print this help message and exit"));
}

Error mistake_in(const CLI::App& program, const CLI::ParseError& error) {
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
    return Error(tr("This was not expected: {words}", fmt::join(program.remaining(true), " ")),
                 tr("Put quotes round rules and conditions, as in \"1,4 vs 2,3\". --help lists the options."));
  }
  const std::vector<CLI::App*> chosen = program.get_subcommands();
  const CLI::App& command = chosen.empty() ? program : *chosen.front();
  std::string fault;
  for (const CLI::Option* option : command.get_options()) {
    // CLI11 names the option first, and has no other way to say which lacks its value.
    const bool lacks_value =
        option->count() == 0 && std::string_view(error.what()).starts_with(option->get_name() + ":");
    if (lacks_value) return Error(tr("{option} needs a value.", option->get_name()), tr("--help lists the options."));
    if (fault.empty()) fault = fault_of(*option);
  }
  return Error(fault.empty() ? error.what() : fault, tr("--help lists the options."));
}

}  // namespace lastmove
