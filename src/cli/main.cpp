// A thin shell over the API.
#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "cli/arguments.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "lastmove/lastmove.hpp"
#include "rules/source.hpp"

namespace lastmove::cli {
namespace {

enum ExitStatus : std::uint8_t { Answered = 0, Refuted = 1, BadInput = 2, Unknown = 3 };

void tell(std::string_view kind, std::string_view text) {
  std::fputs(fmt::format("{}: {}\n", kind, text).c_str(), stderr);
}

template <class Job>
ExitStatus answer(const Arguments& arguments, Job job) {
  const std::string rules = read_game(arguments.game);
  const auto result = [&] {
    ProgressLine line;
    Options options = arguments.options;
    options.progress = [&](const Progress& progress) { return line.update(progress); };
    return job(rules, options);
  }();
  for (const Error& warning : result.warnings) tell("Warning", warning.what());
  std::string text;
  if constexpr (std::is_same_v<decltype(result), const Table>) {
    if (arguments.format == "csv") text = to_csv(result);
  }
  bool refuted = false;
  if constexpr (std::is_same_v<decltype(result), const Proof>) {
    refuted = result.status == Status::Refuted;
    if (arguments.format != "text") text = arguments.format == "latex" ? to_latex(result) : to_markdown(result);
    if (!arguments.certificate.empty() && result.certificate.empty())
      tell("Note", "There is no certificate for this answer, so none was written.");
    if (!arguments.certificate.empty() && !result.certificate.empty())
      write_result(arguments.certificate, result.certificate);
  }
  const bool in_words = text.empty() && !arguments.json;
  if (text.empty()) text = in_words ? to_text(result, style_for(arguments.output.empty())) : to_json(result);
  write_result(arguments.output, text);
  if (result.stopped_by && (!in_words || !arguments.output.empty())) tell("Not finished", to_text(*result.stopped_by));
  if (refuted) return Refuted;
  return result.stopped_by ? Unknown : Answered;
}

ExitStatus run_sweep(const Arguments& arguments) {
  using Format = SweepOutput::Format;
  const std::string rules = arguments.command == "sweep" ? read_game(arguments.game) : "";
  Destination destination(arguments.output);
  std::optional<ProgressLine> line;
  if (arguments.command == "sweep") line.emplace();
  SweepOutput output{arguments.json ? Format::Json : (arguments.format == "csv" ? Format::Csv : Format::Text),
                     style_for(arguments.output.empty())};
  output.write = [&](std::string_view text) {
    if (line && arguments.output.empty()) line->clear();
    destination.write(text);
  };
  Options options = arguments.options;
  options.progress = [&](const Progress& progress) { return line->update(progress); };
  const Sweep result = line ? sweep(rules, options, arguments.sweep, output) : merge(arguments.files, output);
  line.reset();
  destination.finish();
  if (result.stopped_by && (output.format != Format::Text || !arguments.output.empty())) {
    tell("Not finished", result.missing_shards.empty() ? "some games were not solved."
                                                       : fmt::format("shards {} are missing or incomplete.",
                                                                     fmt::join(result.missing_shards, ", ")));
  }
  if (result.counterexample) return Refuted;
  return result.stopped_by ? Unknown : Answered;
}

ExitStatus show_examples(const Arguments& arguments) {
  std::vector<Example> chosen = examples();
  std::vector<std::string> names;
  std::ranges::transform(chosen, std::back_inserter(names), &Example::name);
  if (!arguments.game.empty())
    std::erase_if(chosen, [&](const Example& example) { return example.name != arguments.game; });
  if (chosen.empty()) {
    const std::string meant = nearest_word(arguments.game, names);
    throw Error("There is no example of that name.",
                meant.empty() ? "`lastmove examples` lists them." : "Did you mean `" + meant + "`?");
  }
  const std::string text =
      arguments.game.empty() ? to_text(chosen, style_for(arguments.output.empty())) : chosen[0].rules;
  write_result(arguments.output, arguments.json ? to_json(chosen) : text);
  return Answered;
}

ExitStatus run(const Arguments& arguments) {
  using Rules = const std::string&;
  if (arguments.command == "examples") return show_examples(arguments);
  if (arguments.command == "sweep" || arguments.command == "merge") return run_sweep(arguments);
  if (arguments.command == "table") {
    return answer(arguments,
                  [&](Rules rules, const Options& options) { return table(rules, options, arguments.show); });
  }
  if (arguments.command == "find") {
    return answer(arguments, [&](Rules rules, const Options& options) {
      return find(rules, arguments.where, options, arguments.count);
    });
  }
  if (arguments.command == "prove") {
    return answer(arguments,
                  [&](Rules rules, const Options& options) { return prove(rules, options, arguments.claim); });
  }
  if (const auto& at = arguments.at) {
    return answer(arguments, [&](Rules rules, const Options& options) { return solve_at(rules, *at, options); });
  }
  return answer(arguments, [&](Rules rules, const Options& options) { return solve(rules, options); });
}

}  // namespace
}  // namespace lastmove::cli

int main(int argc, char** argv) {
  using namespace lastmove;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file size limit is an ordinary failed write
  try {
    const auto arguments = cli::read_arguments(argc, argv);
    return arguments ? cli::run(*arguments) : cli::Answered;
  } catch (const std::bad_alloc&) {
    std::fputs("Unknown: the machine ran out of memory.\n", stderr);
    return cli::Unknown;
  } catch (const std::exception& error) {
    cli::tell("Error", error.what());
    return cli::BadInput;
  }
}
