#include "cli/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "base/languages.hpp"
#include "base/unicode.hpp"
#include "cli/arguments.hpp"
#include "cli/files.hpp"
#include "cli/play.hpp"
#include "cli/terminal.hpp"
#include "cli/watchdog.hpp"
#include "server/server.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove::cli {
namespace {

enum ExitStatus : std::uint8_t { Answered = 0, Refuted = 1, BadInput = 2, Unknown = 3 };

bool is_read_on_the_spot(const Arguments& arguments) {
  return arguments.format == Format::Text && arguments.output.empty();
}

void refuse_file_on_terminal(const Arguments& arguments) {
  const Format format = arguments.format;
  const bool is_file = format == Format::Xlsx || format == Format::Png || format == Format::Svg ||
                       (format == Format::Html && arguments.command.name == "report");
  if (!is_file || !arguments.output.empty() || isatty(STDOUT_FILENO) == 0) return;
  throw Error(tr("This answer is a file, and not something to read in a terminal."),
              tr("Add --output {name}.{format}", arguments.command.name, name_of(format)));
}

/// No answer may replace a file that the same command reads or saves.
void refuse_overwriting(const Arguments& arguments) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  std::vector<std::string> precious = arguments.files;
  precious.insert(precious.end(),
                  {arguments.command.sweep.save, arguments.command.options.save, arguments.check.value_or("")});
  if (fs::is_regular_file(arguments.game, ignored)) precious.push_back(arguments.game);
  for (const std::string& target : {arguments.output, arguments.certificate}) {
    const auto is_target = [&](const std::string& path) {
      return !path.empty() &&
             fs::weakly_canonical(fs::absolute(path), ignored) == fs::weakly_canonical(fs::absolute(target), ignored);
    };
    if (!target.empty() && std::ranges::any_of(precious, is_target))
      throw Error(tr("This command already uses {file}, and the answer would replace it.", target),
                  tr("Choose another file."));
    precious.push_back(target);
  }
}

/// What the watchdog says when it has to end the work. A file that the answer was for is left as it was.
int give_up(const Arguments& arguments, bool has_written, Stop stop) {
  tell(Notice::NotFinished, stop_words(stop));
  if (has_written || !arguments.output.empty()) return Unknown;
  if (arguments.format == Format::Text) std::puts(tr("Unknown.").c_str());
  if (arguments.format == Format::Json) std::fputs(render(Proof{{.stopped_by = stop}}, Format::Json).c_str(), stdout);
  std::fflush(stdout);
  return Unknown;
}

Options with_progress(Options options, ProgressLine& line) {
  options.progress = [&line](const Progress& progress) {
    line.update(progress);
    return !Watchdog::is_interrupted();
  };
  return options;
}

std::string why_no_certificate(const Proof& proof) {
  if (!proof.certificate.empty()) return tr("Only SMT-LIB can say this proof. Name the certificate FILE.smt2.");
  return certificate_files(proof, "mona").empty()
             ? tr("There is no certificate for this answer.")
             : tr("SMT-LIB cannot say this proof. Name the certificate FILE.walnut or FILE.mona.");
}

/// The text of each file, by its path. A name with no known ending gets SMT-LIB if there is any, and else a folder.
std::map<std::string, std::string> certificate_at(const std::string& path, const Proof& proof) {
  const std::string ending = lower_case(std::filesystem::path(path).extension().string());
  if (ending == ".lean") return {{path, lean_certificate(proof)}};
  const bool is_smt = ending != ".mona" && ending != ".walnut" && (!proof.certificate.empty() || ending == ".smt2");
  if (is_smt && !proof.certificate.empty()) return {{path, proof.certificate}};
  std::map<std::string, std::string> files;
  if (!is_smt) {
    const bool is_one_file = ending == ".mona" || path == "-";
    for (auto& [name, text] : certificate_files(proof, is_one_file ? "mona" : "walnut"))
      files[is_one_file ? path : path + "/" + name] = std::move(text);
  }
  if (files.empty()) throw Error(why_no_certificate(proof));
  return files;
}

std::string nothing_written_words(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored)
             ? tr("Nothing was written: {file} is as it was before, and is not a certificate for this answer.", path)
             : tr("Nothing was written.");
}

/// Fails if there is none, unless the answer is unknown: that has an exit status of its own, and says what was found.
void write_certificate(const std::string& path, const Proof& proof, Watchdog& watchdog) {
  std::map<std::string, std::string> files;
  try {
    files = certificate_at(path, proof);
  } catch (const Error& error) {
    const std::string reason = sentences({error.message(), error.hint()});
    if (!proof.stopped_by) throw Error(reason, nothing_written_words(path));
    tell(Notice::Note, sentences({reason, nothing_written_words(path)}));
  }
  for (const auto& [name, text] : files) {
    std::error_code ignored;  // writing the file reports it
    if (name != path) std::filesystem::create_directories(std::filesystem::path(name).parent_path(), ignored);
    Destination destination(name);
    watchdog.remove_on_exit(destination.draft());
    destination.write(text);
    destination.finish();
  }
}

ExitStatus answer(const Arguments& arguments) {
  Command command = arguments.command;
  Watchdog watchdog(command.options, true, [&](Stop stop) { return give_up(arguments, false, stop); });
  Destination destination(arguments.output);
  watchdog.remove_on_exit(destination.draft());
  ProgressLine line;
  command.options = with_progress(command.options, line);
  const Result result = run(command);
  line.clear();
  const auto& [warnings, stopped_by, lang] = answer_of(result);
  for (const Error& warning : warnings) {
    if (!is_read_on_the_spot(arguments)) tell(Notice::Warning, warning.what());  // the text says it too
  }
  const std::string text = render(result, arguments.format, style_for(arguments.output.empty()));
  watchdog.stand_down();
  const auto* proof = std::get_if<Proof>(&result);
  if (proof != nullptr && !arguments.certificate.empty()) write_certificate(arguments.certificate, *proof, watchdog);
  destination.write(text);
  destination.finish();
  if (stopped_by && !is_read_on_the_spot(arguments))
    tell(Notice::NotFinished,
         proof != nullptr && proof->obstacle ? obstacle_words(*proof->obstacle) : stop_words(*stopped_by));
  const auto* check = std::get_if<TableCheck>(&result);
  if ((proof != nullptr && proof->status == Status::Refuted) || (check != nullptr && !check->wrong.empty()))
    return Refuted;
  return stopped_by ? Unknown : Answered;
}

ExitStatus stream_sweep(const Arguments& arguments) {
  const Command& command = arguments.command;
  Watchdog watchdog(command.options, false, [&](Stop stop) { return give_up(arguments, true, stop); });
  Destination destination(arguments.output);
  watchdog.remove_on_exit(destination.draft());
  ProgressLine line;
  SweepOutput output{arguments.format, style_for(arguments.output.empty())};
  output.write = [&](std::string_view text) {
    if (arguments.output.empty()) line.clear();
    destination.write(text);
  };
  const Sweep result = command.name == "sweep"
                           ? sweep(command.rules, with_progress(command.options, line), command.sweep, output)
                           : merge(arguments.files, output);
  line.clear();
  destination.finish();
  if (result.stopped_by && !is_read_on_the_spot(arguments)) {
    tell(Notice::NotFinished, result.missing_shards.empty() ? tr("some games were not solved.")
                                                            : tr("these shards are missing or incomplete: {list}.",
                                                                 fmt::join(result.missing_shards, ", ")));
  }
  if (result.counterexample) return Refuted;
  return result.stopped_by ? Unknown : Answered;
}

ExitStatus show_examples(const Arguments& arguments) {
  std::vector<Example> chosen = examples(arguments.format == Format::Json ? kEnglish : "");
  std::vector<std::string> names;
  std::ranges::transform(chosen, std::back_inserter(names), &Example::name);
  if (!arguments.game.empty())
    std::erase_if(chosen, [&](const Example& example) { return example.name != arguments.game; });
  if (chosen.empty()) {
    const std::string meant = nearest_word(arguments.game, names);
    throw Error(tr("There is no example of that name."),
                meant.empty() ? tr("`lastmove examples` lists them.") : tr("Did you mean `{word}`?", meant));
  }
  const bool rules_alone = !arguments.game.empty() && arguments.format == Format::Text;
  write_result(arguments.output,
               rules_alone ? chosen[0].rules : render(chosen, arguments.format, style_for(arguments.output.empty())));
  return Answered;
}

/// `use` outlives this call, so that an error too is told in the language of a problem.
ExitStatus dispatch(Arguments& arguments, std::optional<Reader::Use>& use) {
  Command& command = arguments.command;
  if (command.name == "examples") return show_examples(arguments);
  refuse_overwriting(arguments);
  if (command.name == "merge") return stream_sweep(arguments);
  if (command.name == "serve") {
    serve(arguments.port, [&](int port) {
      const std::string query = command.options.lang.empty() ? "" : fmt::format("?lang={}", current_language());
      const std::string address = fmt::format("http://127.0.0.1:{}/{}", port, query);
      write_result("", tr("Open {address} in your browser. Ctrl-C stops the server.", address) + '\n');
    });
    return Answered;
  }
  if (arguments.game == "-" && (command.name == "play" || arguments.check == "-"))
    throw Error(tr("Standard input is needed for something else here."), tr("Give the rules in quotes or in a file."));
  refuse_file_on_terminal(arguments);
  command.rules = read_game(arguments.game);
  command.locale = current_language();
  settle_language(command);
  const Reader reader = reader_of(command.options.lang);
  use.emplace(reader);
  if (arguments.check) command.check = read_file(*arguments.check, limits::kSheetBytes);
  if (command.name == "sweep") return stream_sweep(arguments);
  if (command.name != "play") return answer(arguments);
  play(command, arguments.people);
  return Answered;
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file size limit is an ordinary failed write
  std::optional<Reader::Use> use(std::in_place, reader_of(language_of_locale()));
  try {
    const Reader reader = reader_of(language_asked(argc, argv));
    use.emplace(reader);
    auto arguments = read_arguments(argc, argv);
    return arguments ? dispatch(*arguments, use) : Answered;
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s\n", tr("Unknown: the machine ran out of memory.").c_str());
    return Unknown;
  } catch (const std::exception& error) {
    tell(Notice::Error, error.what());
    return BadInput;
  }
}

}  // namespace lastmove::cli
