#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "base/languages.hpp"
#include "cli/library_words.hpp"
#include "queries/request.hpp"

namespace lastmove::cli {
namespace {

/// The first is the default.
std::vector<Format> formats_of(std::string_view command, bool checks) {
  using enum Format;
  if (command == "table" && !checks) return {Text, Json, Csv, Markdown, Latex, Html, Bfile, Xlsx};
  if (command == "find") return {Text, Json, Csv, Markdown, Latex, Html, Bfile};
  if (command == "sweep" || command == "merge") return {Text, Json, Csv};
  if (command == "prove" || command == "solve") return {Text, Json, Markdown, Latex, Html, Svg, Png};
  if (command == "plot") return {Svg, Png};
  if (command == "report") return {Html, Json};
  return {Text, Json, Markdown, Latex, Html};
}

std::string listed(const std::vector<Format>& formats) {
  std::vector<std::string_view> names;
  for (const Format format : formats) names.push_back(name_of(format));
  return fmt::to_string(fmt::join(names, ", "));
}

class Parser {
 public:
  Parser() {
    app_.footer(tr("Try:  lastmove solve \"1,4 vs 2,3\""));
    translate_help(app_);
    app_.set_version_flag("--version", "lastmove " + std::string(version()), tr("Show the version"));
    add_common_options(&app_);
    app_.require_subcommand(0, 1);
    Command& command = arguments_.command;

    add_game_command("solve", tr("Who wins for every size, how, and why"));
    add_start();
    last_->add_flag("--tree", command.options.tree, tr("With --at: the winner's strategy, against every defence"));
    add_full();

    add_game_command("table", tr("The table of wins and losses"));
    add("--show", "LIST", tr("Any of outcome,move,depth,grundy,value,temperature,mean,score,why"), command.show);
    add("--check", "FILE", tr("Mark your own table, saved as CSV or .xlsx"), arguments_.check)->excludes("--show");
    add("--marks", "WHAT", tr("With --check: what the marks mean. One of win, loss, winner, loser and grundy"),
        command.options.marks)
        ->needs("--check");

    add_game_command("find", tr("The positions that satisfy a condition"));
    add("--where", "CONDITION", tr("The condition, as in \"win and depth = 3\""), command.where)->required();
    last_->add_flag("--count", command.count, tr("Count the positions without listing them"));

    add_game_command("prove", tr("A theorem for all sizes, or your own claim proved or refuted"), false);
    add_start();
    add("--claim", "CONDITION", tr("A condition, as in \"even(m) and even(n)\""), command.claim);
    last_->add_flag("--skip-ended", command.options.skip_ended,
                    tr("Leave out the starts at which the game is already over"));
    add("--certificate", "FILE",
        tr("Write the proof for another program to check: FILE.lean, FILE.smt2, FILE.mona, or a folder FILE.walnut"),
        arguments_.certificate)
        ->excludes("--at");
    add_full();

    add_game_command("sweep", tr("One line for each game of a family, with records and their law"));
    add_list("--subsets", "NAME=RANGE", tr("A set parameter and its possible members, as in S=1..24"),
             command.sweep.subsets);
    add("--size", "N", tr("Only subsets with this many members"), size_);
    add("--where", "CONDITION", tr("Only the games that satisfy this"), command.sweep.where);
    add("--claim", "CONDITION", tr("Find the first game that breaks this"), command.sweep.claim);
    add("--show", "grundy", tr("The periods of the Grundy values too"), command.show);
    last_->add_flag("--summary", command.sweep.summary, tr("Leave out the rows"));
    add("--save", "FILE", tr("Record finished work here, and resume from it"), command.sweep.save);
    add("--shard", "I/N", tr("Do only one part of the sweep, as in 3/10"), shard_);

    last_ = app_.add_subcommand("merge", tr("The result of a sweep, from the files that its shards saved"));
    last_->add_option("FILES", arguments_.files, tr("The saved shards"))->required()->type_name("");
    add_output();

    add_game_command("plot", tr("A picture, as SVG or PNG"));
    add("--show", "WHAT", tr("One of outcome, grundy, score, thermograph, preperiod and period"), command.show);
    add("--at", "POSITION", tr("The position whose thermograph to draw"), command.at);

    add_game_command("report", tr("The whole study, as one printable HTML page"));
    add_start();
    add_full();

    add_game_command("worksheet", tr("A sheet of exercises to print, and its answer key"));
    add("--show", "WHAT", tr("One of sheet, key and both"), command.show);
    add_position();
    add_game_command("play", tr("Play against the solver"), false);
    add("--at", "POSITION", tr("Where to start (default: a position that you can win)"), command.at);
    add("--as", "NAMES", tr("The players that you play (default: the one who starts)"), arguments_.people);

    last_ = app_.add_subcommand("serve", tr("The web page, on this computer only"));
    add("--port", "N", tr("The port (default: 8372; 0 picks a free one)"), port_);

    last_ = app_.add_subcommand("examples", tr("List the built-in games, or show one"));
    add("NAME", "", tr("The game to show"), arguments_.game);
    add_output();
    for (CLI::App* each : app_.get_subcommands({})) add_common_options(each);
  }

  std::optional<Arguments> read(int argc, const char* const* argv) {
    if (argc > 1 && argv[1][0] != '-') refuse_unknown_command(argv[1]);
    try {
      app_.parse(argc, argv);
      if (app_.get_subcommands().empty()) throw CLI::CallForHelp();
    } catch (const CLI::Success& done) {
      app_.exit(done);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw mistake_in(app_, error);
    }
    const CLI::App& chosen = *app_.get_subcommands().front();
    Command& command = arguments_.command;
    command.name = chosen.get_name();
    if (command.name == "prove" && chosen.count("--claim") > 0 && command.claim.empty())
      throw Error(tr("--claim is empty."));
    if (!arguments_.certificate.empty()) command.all_sizes = true;  // a certificate is about every size
    if (command.name == "worksheet" && chosen.count("--show") == 0) command.show = "both";
    if (arguments_.output == "-") arguments_.output.clear();
    read_numbers();
    choose_format();
    return std::move(arguments_);
  }

 private:
  template <class Text>
  CLI::Option* add(const std::string& name, const std::string& type, const std::string& help, Text& place) {
    const auto store = [&place](const std::string& text) { place = text; };
    return last_->add_option_function<std::string>(name, store, help)->type_name(type);
  }
  CLI::Option* add_list(const std::string& name, const std::string& type, const std::string& help,
                        std::vector<std::string>& place) {
    return last_->add_option(name, place, help)->allow_extra_args(false)->type_name(type);
  }

  void add_common_options(CLI::App* command) {
    last_ = command;
    command->get_help_ptr()->group(tr("Options"));
    add("--lang", "CODE", tr("The language: {list} (default: that of the locale)", fmt::join(language_codes(), ", ")),
        arguments_.command.options.lang);
  }

  void add_position() {
    add("--at", "POSITION", tr("One position, as in 20, or 5,3, or n=20,cap=4"), arguments_.command.at);
  }

  void add_start() {
    add_position();
    last_
        ->add_flag("--all-sizes", arguments_.command.all_sizes,
                   tr("Answer for every size, even if the rules name a start"))
        ->excludes("--at");
  }

  void add_full() {
    last_->add_flag("--full", arguments_.command.options.full, tr("Write out every case of the proof, however long"));
  }

  void add_output() {
    const std::vector<Format> formats = formats_of(last_->get_name(), false);
    add("--output", "FILE", tr("Write the answer to a file, in the format that its ending names"), arguments_.output);
    CLI::Option* format = add("--format", "FORMAT", tr("One of {formats}", listed(formats)), format_);
    if (std::ranges::count(formats, Format::Json) > 0)
      last_->add_flag("--json", json_, tr("The same as --format json"))->excludes(format);
  }

  void add_game_command(const std::string& name, const std::string& help, bool takes_ranges = true) {
    Options& options = arguments_.command.options;
    last_ = app_.add_subcommand(name, help);
    add("GAME", "",
        tr("The rules or a problem's text, in quotes or in a file; an example's name; or - for standard input"),
        arguments_.game)
        ->required();
    add_list("--set", "NAME=VALUE", tr("Give a parameter its value, as in k=61"), options.set);
    add_list("--over", "NAME=RANGE", tr("A range of a pile or parameter, as in n=0..30"), options.over)
        ->group(takes_ranges ? tr("Options") : "");
    add("--mover", "NAME", tr("Who is to move (default: the first player)"), options.mover);
    if (name != "play") add_output();
    add("--time", "SECONDS",
        name == "play" ? tr("Think about a position for this long (default: 5)")
                       : (name == "sweep" ? tr("Give up a game after this long (default: 20)")
                                          : tr("Stop after this long (default: 20)")),
        time_);
    add("--memory", "SIZE", tr("Use at most about this much (default: 2G)"), memory_);
    add("--encoding", "NAME", tr("How to read files that are not UTF-8, as in windows-1251"), options.encoding);
    add("--threads", "N", tr("Use at most this many threads"), threads_);
    if (name != "sweep")
      add("--save", "FILE", tr("Record the Grundy values of an octal game here, and resume from them"), options.save);
  }

  void refuse_unknown_command(const std::string& word) {
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
    if (std::ranges::find(names, word) != names.end()) return;
    const std::string meant = nearest_word(word, names);
    throw Error(tr("The first word must be a command: {list}.", fmt::join(names, ", ")),
                meant.empty() ? tr("Try:  lastmove solve \"1,4 vs 2,3\"") : tr("Did you mean `{word}`?", meant));
  }

  void read_numbers() {
    Command& command = arguments_.command;
    if (time_)
      command.options.time =
          to_double(read_number("--time", time_->substr(0, time_->size() - (time_->ends_with('s') ? 1 : 0))));
    if (memory_) command.options.memory = read_memory(*memory_);
    if (threads_) command.options.threads = read_count("--threads", *threads_);
    if (size_) command.sweep.size = read_count("--size", *size_);
    if (shard_) read_shard(*shard_, command.sweep);
    if (command.name == "sweep") read_sweep_show(command.show, command.sweep);
    const Number port = port_ ? read_number("--port", *port_) : arguments_.port;
    if (!is_whole(port) || port < 0 || port > 65535) throw Error(tr("--port needs a whole number from 0 to 65535."));
    arguments_.port = static_cast<int>(port.small());
  }

  void choose_format() {
    const std::vector<Format> formats = formats_of(arguments_.command.name, arguments_.check.has_value());
    if (json_) format_ = "json";
    const auto format = format_ ? format_called(*format_) : format_of_file(arguments_.output).value_or(formats[0]);
    if (!format || std::ranges::find(formats, format) == formats.end()) {
      throw Error(tr("This answer cannot be written as `{format}`.", format_.value_or(arguments_.output)),
                  tr("Its formats are {list}.", listed(formats)));
    }
    arguments_.format = *format;
    arguments_.command.options.fields_only = format == Format::Json;
  }

  CLI::App app_{tr("lastmove solves take-away games: type the rules, and learn who wins, how and why."), "lastmove"};
  CLI::App* last_ = nullptr;  // the command that options are being added to
  Arguments arguments_;
  bool json_ = false;
  std::optional<std::string> format_;
  // Numbers are read as text: CLI11 would turn -5 into a huge unsigned number, and they may be expressions.
  std::optional<std::string> time_, memory_, threads_, size_, shard_, port_;
};

}  // namespace

std::string language_asked(int argc, const char* const* argv) {
  constexpr std::string_view kJoined = "--lang=";
  for (int i = 1; i < argc && argv[i] != std::string_view("--"); ++i) {
    const std::string_view word = argv[i];
    if (word == "--lang" && i + 1 < argc) return argv[i + 1];
    if (word.starts_with(kJoined)) return std::string(word.substr(kJoined.size()));
  }
  return {};
}

std::optional<Arguments> read_arguments(int argc, const char* const* argv) { return Parser().read(argc, argv); }

}  // namespace lastmove::cli
