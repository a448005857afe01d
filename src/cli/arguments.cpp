#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "base/unicode.hpp"
#include "lastmove/lastmove.hpp"
#include "rules/request.hpp"

namespace lastmove::cli {
namespace {

/// Numbers are read as text: CLI11 would turn -5 into a huge unsigned number, and they may be expressions.
struct Limits {
  std::optional<std::string> time;
  std::optional<std::string> memory;
  std::optional<std::string> threads;
  std::optional<std::string> size;
  std::optional<std::string> shard;
};

/// "512M", "2 GiB", or a number of bytes.
i64 read_size(const std::string& text) {
  const std::size_t digits_end = text.find_last_of("0123456789)") + 1;
  std::string unit = lower_case(text.substr(digits_end));
  std::erase(unit, ' ');
  const std::size_t prefix = unit.empty() || unit == "b" ? 0 : std::string_view("kmgt").find(unit[0]) + 1;
  const std::string rest = prefix == 0 ? unit : unit.substr(1);
  if (digits_end == 0 || (!rest.empty() && rest != "b" && (rest != "ib" || prefix == 0))) {
    throw Error("--memory needs a size.", "Write it like 512M or 4G.");
  }
  const Number bytes =
      ceil(read_number("--memory", text.substr(0, digits_end)) * power(1024, static_cast<i64>(prefix)));
  return std::clamp<Number>(bytes, 0, i64{1} << 50).small();
}

int read_count(const std::string& option, const std::string& text) {
  const Number value = read_number(option, text);
  if (!is_whole(value) || value < 1 || value > 1'000'000)
    throw Error(option + " needs whole numbers from 1 to 1,000,000.");
  return static_cast<int>(value.small());
}

void apply(const Limits& limits, Options& options, SweepOptions& sweep) {
  if (limits.time) {
    const std::string& text = *limits.time;
    options.time = to_double(read_number("--time", text.ends_with('s') ? text.substr(0, text.size() - 1) : text));
  }
  if (limits.memory) options.memory = read_size(*limits.memory);
  if (limits.threads) options.threads = read_count("--threads", *limits.threads);
  if (limits.size) sweep.size = read_count("--size", *limits.size);
  if (limits.shard) {
    const std::size_t slash = limits.shard->find('/');
    if (slash == std::string::npos) throw Error("--shard needs two numbers.", "Write it like 3/10.");
    sweep.shard = read_count("--shard", limits.shard->substr(0, slash));
    sweep.shards = read_count("--shard", limits.shard->substr(slash + 1));
  }
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& place,
                      const std::string& help) {
  return command.add_option_function<std::string>(name, [&place](const std::string& text) { place = text; }, help);
}

void add_output(CLI::App& command, Arguments& arguments) {
  command.add_flag("--json", arguments.json, "Answer in JSON");
  command.add_option("--output", arguments.output, "Write the answer to a file")->type_name("FILE");
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help, Arguments& arguments,
                      Limits& limits) {
  CLI::App& command = *app.add_subcommand(name, help);
  command
      .add_option("GAME", arguments.game,
                  "The rules in quotes, a .game file, an example's name, or - for standard input")
      ->required()
      ->type_name("");
  command.add_option("--set", arguments.options.set, "Give a parameter its value, as in k=61")
      ->allow_extra_args(false)
      ->type_name("NAME=VALUE");
  command.add_option("--over", arguments.options.over, "A range of a pile or parameter, as in n=0..30")
      ->allow_extra_args(false)
      ->type_name("NAME=RANGE")
      ->group(name == "solve" || name == "prove" ? "" : "Options");
  command.add_option("--mover", arguments.options.mover, "Who is to move (default: the first player)")
      ->type_name("NAME");
  add_output(command, arguments);
  add_text(command, "--time", limits.time, "Stop after this long (default: 20)")->type_name("SECONDS");
  add_text(command, "--memory", limits.memory, "Use at most about this much (default: 2G)")->type_name("SIZE");
  add_text(command, "--threads", limits.threads, "Use at most this many threads")->type_name("N");
  return command;
}

}  // namespace

std::optional<Arguments> read_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  Limits limits;
  CLI::App app("lastmove solves take-away games: type the rules, and learn who wins, how and why.", "lastmove");
  app.footer("Try:  lastmove solve \"1,4 vs 2,3\"");
  app.set_version_flag("--version", "lastmove " + std::string(version()));
  app.require_subcommand(0, 1);

  CLI::App& solve = add_command(app, "solve", "Who wins for every size, how, and why", arguments, limits);
  add_text(solve, "--at", arguments.at, "One position, as in 20, or 5,3, or n=20,cap=4")->type_name("POSITION");
  CLI::App& table = add_command(app, "table", "The table of wins and losses", arguments, limits);
  table.add_option("--show", arguments.show, "Any of outcome,move,depth,grundy,why")->type_name("LIST");

  CLI::App& find = add_command(app, "find", "The positions that satisfy a condition", arguments, limits);
  find.add_option("--where", arguments.where, "The condition, as in \"win and depth = 3\"")
      ->required()
      ->type_name("CONDITION");
  find.add_flag("--count", arguments.count, "Count the positions without listing them");
  CLI::App& prove =
      add_command(app, "prove", "A theorem for all sizes, or your own claim proved or refuted", arguments, limits);
  prove.add_option("--claim", arguments.claim, "A condition, as in \"even(m) and even(n)\"")->type_name("CONDITION");
  prove.add_option("--certificate", arguments.certificate, "Write the proof as SMT-LIB, for another solver to check")
      ->type_name("FILE");
  prove.add_option("--format", arguments.format, "How to write the proof")
      ->transform(CLI::IsMember({"text", "markdown", "latex"}, CLI::ignore_case))
      ->excludes("--json");
  CLI::App& sweep =
      add_command(app, "sweep", "One line for each game of a family, with records and their law", arguments, limits);
  sweep.add_option("--subsets", arguments.sweep.subsets, "A set parameter and its possible members, as in S=1..24")
      ->allow_extra_args(false)
      ->type_name("NAME=RANGE");
  add_text(sweep, "--size", limits.size, "Only subsets with this many members")->type_name("N");
  sweep.add_option("--where", arguments.sweep.where, "Only the games that satisfy this")->type_name("CONDITION");
  sweep.add_option("--claim", arguments.sweep.claim, "Find the first game that breaks this")->type_name("CONDITION");
  sweep.add_flag("--summary", arguments.sweep.summary, "Leave out the rows");
  sweep.add_option("--save", arguments.sweep.save, "Record finished work here, and resume from it")->type_name("FILE");
  add_text(sweep, "--shard", limits.shard, "Do only one part of the sweep, as in 3/10")->type_name("I/N");
  CLI::App& merge = *app.add_subcommand("merge", "The result of a sweep, from the files that its shards saved");
  merge.add_option("FILES", arguments.files, "The saved shards")->required()->type_name("");
  add_output(merge, arguments);
  for (CLI::App* command : {&table, &sweep, &merge}) {
    command->add_option("--format", arguments.format, "How to write the rows")
        ->transform(CLI::IsMember({"text", "csv"}, CLI::ignore_case))
        ->excludes("--json");
  }
  CLI::App& examples = *app.add_subcommand("examples", "List the built-in games, or show one");
  examples.add_option("NAME", arguments.game, "The game to show")->type_name("");
  add_output(examples, arguments);

  const std::vector<std::string> commands{"solve", "table", "find", "prove", "sweep", "merge", "examples"};
  if (argc > 1 && argv[1][0] != '-' && std::ranges::find(commands, argv[1]) == commands.end()) {
    const std::string meant = nearest_word(argv[1], commands);
    throw Error("The first word must be a command: solve, table, find, prove, sweep, merge or examples.",
                meant.empty() ? "Try:  lastmove solve \"1,4 vs 2,3\"" : "Did you mean `" + meant + "`?");
  }
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::CallForHelp();
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ExtrasError& error) {
    throw Error(error.what(), "Put quotes round rules and conditions, as in \"1,4 vs 2,3\". --help lists the options.");
  } catch (const CLI::ParseError& error) {
    throw Error(error.what(), "--help lists the options.");
  }
  arguments.command = app.get_subcommands().front()->get_name();
  if (prove.count("--claim") > 0 && arguments.claim.empty()) throw Error("--claim is empty.");
  apply(limits, arguments.options, arguments.sweep);
  return arguments;
}

}  // namespace lastmove::cli
