#include "cli/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/files.hpp"
#include "cli/play.hpp"
#include "cli/terminal.hpp"
#include "present/words.hpp"
#include "server/server.hpp"

namespace lastmove::cli {
namespace {

enum ExitStatus : std::uint8_t { Answered = 0, Refuted = 1, BadInput = 2, Unknown = 3 };

bool is_read_on_the_spot(const Arguments& arguments) {
  return arguments.format == Format::Text && arguments.output.empty();
}

void refuse_file_on_terminal(const Arguments& arguments) {
  const Format format = arguments.format;
  const bool is_file =
      format == Format::Xlsx || format == Format::Png || format == Format::Svg || arguments.command.name == "report";
  if (!is_file || !arguments.output.empty() || isatty(STDOUT_FILENO) == 0) return;
  throw Error("This answer is a file, and not something to read in a terminal.",
              fmt::format("Add --output {}.{}", arguments.command.name, name_of(format)));
}

/// No answer may replace a file that the same command reads or saves.
void refuse_overwriting(const Arguments& arguments) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  std::vector<std::string> precious = arguments.files;
  precious.insert(precious.end(), {arguments.command.sweep.save, arguments.check.value_or("")});
  if (fs::is_regular_file(arguments.game, ignored)) precious.push_back(arguments.game);
  for (const std::string& target : {arguments.output, arguments.certificate}) {
    const auto is_target = [&](const std::string& path) {
      return !path.empty() &&
             fs::weakly_canonical(fs::absolute(path), ignored) == fs::weakly_canonical(fs::absolute(target), ignored);
    };
    if (!target.empty() && std::ranges::any_of(precious, is_target))
      throw Error(fmt::format("This command already uses {}, and the answer would replace it.", target),
                  "Choose another file.");
    precious.push_back(target);
  }
}

ExitStatus answer(const Arguments& arguments) {
  Destination destination(arguments.output);
  const Result result = [&] {
    ProgressLine line;
    Command command = arguments.command;
    command.options.progress = [&](const Progress& progress) { return line.update(progress); };
    return run(command);
  }();
  const auto& [warnings, stopped_by] = answer_of(result);
  for (const Error& warning : warnings) tell("Warning", warning.what());
  const auto* proof = std::get_if<Proof>(&result);
  if (proof != nullptr && !arguments.certificate.empty()) {
    proof->certificate.empty() ? tell("Note", "There is no certificate for this answer, so none was written.")
                               : write_result(arguments.certificate, proof->certificate);
  }
  destination.write(render(result, arguments.format, style_for(arguments.output.empty())));
  destination.finish();
  if (stopped_by && !is_read_on_the_spot(arguments)) tell("Not finished", stop_words(*stopped_by));
  const auto* check = std::get_if<TableCheck>(&result);
  if ((proof != nullptr && proof->status == Status::Refuted) || (check != nullptr && !check->wrong.empty()))
    return Refuted;
  return stopped_by ? Unknown : Answered;
}

ExitStatus stream_sweep(const Arguments& arguments) {
  const Command& command = arguments.command;
  Destination destination(arguments.output);
  std::optional<ProgressLine> line;
  if (command.name == "sweep") line.emplace();
  SweepOutput output{arguments.format, style_for(arguments.output.empty())};
  output.write = [&](std::string_view text) {
    if (line && arguments.output.empty()) line->clear();
    destination.write(text);
  };
  Options options = command.options;
  options.progress = [&](const Progress& progress) { return line->update(progress); };
  const Sweep result = line ? sweep(command.rules, options, command.sweep, output) : merge(arguments.files, output);
  line.reset();
  destination.finish();
  if (result.stopped_by && !is_read_on_the_spot(arguments)) {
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
  const bool rules_alone = !arguments.game.empty() && arguments.format == Format::Text;
  write_result(arguments.output,
               rules_alone ? chosen[0].rules : render(chosen, arguments.format, style_for(arguments.output.empty())));
  return Answered;
}

ExitStatus dispatch(Arguments& arguments) {
  Command& command = arguments.command;
  if (command.name == "examples") return show_examples(arguments);
  refuse_overwriting(arguments);
  if (command.name == "merge") return stream_sweep(arguments);
  if (command.name == "serve") {
    serve(arguments.port, [](int port) {
      write_result("", fmt::format("Open http://127.0.0.1:{}/ in your browser. Ctrl-C stops the server.\n", port));
    });
    return Answered;
  }
  if (arguments.game == "-" && (command.name == "play" || arguments.check == "-"))
    throw Error("Standard input is needed for something else here.", "Give the rules in quotes or in a file.");
  refuse_file_on_terminal(arguments);
  command.rules = read_game(arguments.game);
  if (arguments.check) command.check = read_file(*arguments.check, limits::kSheetBytes);
  if (command.name == "sweep") return stream_sweep(arguments);
  if (command.name != "play") return answer(arguments);
  play(command, arguments.people);
  return Answered;
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file size limit is an ordinary failed write
  try {
    auto arguments = read_arguments(argc, argv);
    return arguments ? dispatch(*arguments) : Answered;
  } catch (const std::bad_alloc&) {
    std::fputs("Unknown: the machine ran out of memory.\n", stderr);
    return Unknown;
  } catch (const std::exception& error) {
    tell("Error", error.what());
    return BadInput;
  }
}

}  // namespace lastmove::cli
