#include "api/command.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/languages.hpp"
#include "base/unicode.hpp"
#include "queries/request.hpp"

namespace lastmove {
namespace {

constexpr auto kFormats = std::to_array<std::string_view>(
    {"text", "json", "csv", "markdown", "latex", "html", "bfile", "xlsx", "svg", "png"});

/// Otherwise the command has a question of its own, and takes only the rules from a problem's text.
bool asks_what_the_text_does(const Command& command) {
  const Options& options = command.options;
  return (command.name == "solve" || command.name == "prove") && !command.at && command.claim.empty() &&
         !command.all_sizes && options.over.empty() && options.mover.empty() && !options.tree;
}

Result run_on_rules(const Command& command) {
  const auto& [name, rules, options, sweep_options, at, check, where, claim, show, count, all_sizes, locale] = command;
  const bool takes_a_start = name == "solve" || name == "report" || (name == "prove" && claim.empty());
  if (at && name == "prove" && !takes_a_start)
    throw Error(tr("A claim is about every size, so it cannot have a start."), tr_shell("Leave out --at, or --claim."));
  if (takes_a_start && (at || (!all_sizes && asks_about_a_start(rules, options)))) {
    if (name == "report") return report_at(rules, at.value_or(""), options);
    return (name == "solve" ? solve_at : prove_at)(rules, at.value_or(""), options);
  }
  if (name == "solve") return solve(rules, options);
  if (name == "table") return check ? Result(check_table(rules, *check, options)) : table(rules, options, show);
  if (name == "find") return find(rules, where, options, count);
  if (name == "prove") return prove(rules, options, claim);
  if (name == "sweep") return sweep(rules, options, sweep_options);
  if (name == "plot" && at && lower_case(show) != "thermograph")
    throw Error(tr("Only a thermograph is a picture of one position."),
                tr_shell("Add --show thermograph, or leave out --at."));
  if (name == "plot") return at ? thermograph(rules, *at, options) : plot(rules, options, show);
  if (name == "report") return report(rules, options);
  if (name == "worksheet") return worksheet(rules, options, show, at.value_or(""));
  throw Error(tr("There is no such command."));
}

}  // namespace

void settle_language(Command& command) {
  std::string& lang = command.options.lang;
  if (!lang.empty()) return;
  lang = command.locale;  // for an error in the bytes of the text
  lang = language_of_problem(command.rules, command.options).value_or(command.locale);
}

Result run(const Command& command) {
  if (asks_what_the_text_does(command) && language_of_problem(command.rules, command.options))
    return solve_problem(command.rules, command.options);
  return run_on_rules(command);
}

const Answer& answer_of(const Result& result) {
  return *std::visit([](const Answer& answer) { return &answer; }, result);
}

std::string render(const Result& result, Format format, const Style& style) {
  return std::visit([&](const auto& each) { return render(each, format, style); }, result);
}

std::string_view name_of(Format format) { return kFormats[static_cast<int>(format)]; }

std::optional<Format> format_called(std::string_view name) {
  const std::string key = lower_case(name);
  if (key == "md") return Format::Markdown;
  if (key == "tex") return Format::Latex;
  if (key == "htm") return Format::Html;
  const auto found = std::ranges::find(kFormats, key);
  return found != kFormats.end() ? std::optional(static_cast<Format>(found - kFormats.begin())) : std::nullopt;
}

std::optional<Format> format_of_file(const std::string& path) {
  const std::string ending = std::filesystem::path(path).extension().string();
  return ending.empty() ? std::nullopt : format_called(ending.substr(1));
}

Command read_command(std::string name, std::string_view text) {
  using Json = nlohmann::json;
  // Parsing does not recurse, but copying a value does.
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > 3) throw Error(tr("The request is nested too deeply."));
    return true;
  };
  const Json json = Json::parse(text, shallow, false);
  if (!json.is_object()) throw Error(tr("The request must be a JSON object."));
  const auto read = [&]<class Value>(const std::string& key, Value& place) {
    try {
      if (!json.contains(key) || json[key].is_null()) return false;
      place = json[key].get<Value>();
      return true;
    } catch (const Json::exception&) {
      throw Error(tr("`{key}` has a value of the wrong type.", key));
    }
  };
  Command command{std::move(name)};
  auto& [unused, rules, options, sweep, at, check, where, claim, show, count, all_sizes, locale] = command;
  read("lang", options.lang);
  read("locale", locale);
  const Reader::Use use(reader_of(options.lang.empty() ? locale : options.lang));
  read("rules", rules);
  read("set", options.set);
  read("over", options.over);
  read("mover", options.mover);
  read("encoding", options.encoding);
  read("full", options.full);
  read("skip_ended", options.skip_ended);
  read("tree", options.tree);
  read("where", where);
  read("claim", claim);
  if (!read("show", show) && command.name == "worksheet") show = "both";
  read("count", count);
  read("all_sizes", all_sizes);
  read("marks", options.marks);
  read("subsets", sweep.subsets);
  read("summary", sweep.summary);
  read("save", command.name == "sweep" ? sweep.save : options.save);
  sweep.where = where;
  sweep.claim = claim;
  std::string value;
  if (read("at", value)) at = value;
  if (read("check", value)) check = value;
  if (double seconds = 0; read("time", seconds)) options.time = seconds;
  if (read("memory", value)) options.memory = read_memory(value);
  if (read("threads", value)) options.threads = read_count("--threads", value);
  if (read("size", value)) sweep.size = read_count("--size", value);
  if (read("shard", value)) read_shard(value, sweep);
  if (command.name == "sweep") read_sweep_show(show, sweep);
  return command;
}

i64 read_memory(const std::string& text) {
  const std::size_t digits_end = text.find_last_of("0123456789)") + 1;
  std::string unit = lower_case(text.substr(digits_end));
  std::erase(unit, ' ');
  const std::size_t prefix = unit.empty() || unit == "b" ? 0 : std::string_view("kmgt").find(unit[0]) + 1;
  const std::string rest = prefix == 0 ? unit : unit.substr(1);
  if (digits_end == 0 || (!rest.empty() && rest != "b" && (rest != "ib" || prefix == 0))) {
    throw Error(tr("--memory needs a size."), tr("Write it like 512M or 4G."));
  }
  const Number amount = std::min<Number>(read_number("--memory", text.substr(0, digits_end)), i64{1} << 50);
  return std::clamp<Number>(ceil(amount * power(1024, static_cast<i64>(prefix))), 0, i64{1} << 50).small();
}

int read_count(const std::string& option, const std::string& text) {
  const Number value = read_number(option, text);
  if (!is_whole(value) || value < 1 || value > 1'000'000)
    throw Error(tr("{option} needs whole numbers from 1 to 1,000,000.", option));
  return static_cast<int>(value.small());
}

void read_sweep_show(const std::string& text, SweepOptions& sweep) {
  std::string rest = lower_case(text);
  std::ranges::replace(rest, ',', ' ');
  std::istringstream words(rest);
  for (std::string word; words >> word;) {
    if (word != "outcome" && word != "grundy") throw Error(tr("A sweep shows `outcome`, or `grundy` as well."));
    sweep.grundy = sweep.grundy || word == "grundy";
  }
}

void read_shard(const std::string& text, SweepOptions& sweep) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw Error(tr("--shard needs two numbers."), tr("Write it like 3/10."));
  sweep.shard = read_count("--shard", text.substr(0, slash));
  sweep.shards = read_count("--shard", text.substr(slash + 1));
}

}  // namespace lastmove
