#include "api/calls.hpp"

#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/form.hpp"
#include "api/internal.hpp"
#include "api/sentences.hpp"
#include "api/tapping.hpp"
#include "base/base64.hpp"
#include "base/unicode.hpp"
#include "language/tokens/spellings.hpp"
#include "play/typed_move.hpp"
#include "wording/answers.hpp"
#include "wording/phrases/deed_words.hpp"
#include "wording/phrases/words.hpp"
#include "wording/positions/match_text.hpp"

namespace lastmove {
namespace {

using Json = nlohmann::json;

constexpr double kMostSeconds = 10;
constexpr i64 kMostMemory = i64{256} << 20;

Json json_of(const Error& error) {
  Json json{{"message", error.message()}, {"hint", error.hint()}};
  if (const auto& place = error.place())
    json["place"] = {
        {"source", place->source}, {"line", place->line}, {"column", place->column}, {"length", place->length}};
  return json;
}

/// Parameters without a value get the least that the rules allow.
Json read_rules(const Command& command) {
  Budget budget(command.options);
  Request request = read_request(command.rules, command.options, budget);
  const Game& game = *request.game;
  Json json{{"piles", Json::array()}, {"parameters", Json::array()}, {"warnings", Json::array()}};
  for (const Name& pile : game.piles) json["piles"].push_back(pile.text);
  for (const Parameter& parameter : game.parameters) {
    const Run range = default_range(game, {}, parameter, 62).values[0];
    json["parameters"].push_back({{"name", parameter.name.text},
                                  {"least", range.first.to_string()},
                                  {"most", range.last.to_string()},
                                  {"counts_players", counts_players(game, parameter.name.text)}});
  }
  json["sentences"] = rule_sentences(game, with_sizes(game, request.bindings));
  request.bindings = least_values(game, request.bindings);
  const Instance instance = checked_instance(request, budget);
  for (const Seat& seat : instance.seats) json["players"].push_back(seat.name);
  if (game.asked_start) json["at"] = game.asked_start->text();
  json.update({{"form", form_of(game)},
               {"alike", instance.movers() == 1},
               {"has_grundy", !grundy_obstacle(instance)},
               {"adds_by_xor", adds_by_xor(instance)},
               {"has_scores", instance.kind.scores},
               {"has_start", !instance.start.empty()},
               {"many_heaps", instance.kind.many_heaps},
               {"two_sides", instance.two_sides()},
               {"has_memory", instance.has_memory()},
               {"has_ends", instance.has_ends()},
               {"cells", instance.is_on_cells()},
               {"hostile", instance.is_hostile()},
               {"splits", instance.kind.splits}});
  return json;
}

Json piles_as_text(const Instance& instance, const State& state) {
  Json piles = Json::array();
  for (const Number& size : piles_of(instance, state)) piles.push_back(size.to_string());
  return piles;
}

Json json_of(const PositionWorking& now, const Option& option) {
  return {{"move", typed_move(now.instance, option.next)},
          {"words", deed_words(now.instance, now.state, option.next)},
          {"piles", piles_as_text(now.instance, option.next)}};
}

/// The server remembers nothing: each request brings all the moves so far.
Json play(const Command& command, const Json& request) {
  Match match(command.rules, command.options, command.at, request.value("as", ""));
  const Instance& instance = match.instance();
  const auto moves = request.value("moves", std::vector<std::string>());
  for (const std::string& move : moves) &move == &moves.back() ? play_as_typed(match, move) : match.play(move);
  match.reply();
  Json json{{"at", typed_form(instance, match.turns()[0].state)},
            {"sides", sides_words(match)},
            {"moves", Json::array()},
            {"log", Json::array()},
            {"options", Json::array()}};
  for (std::size_t turn = 0; turn + 1 < match.turns().size(); ++turn) {
    json["moves"].push_back(typed_move(instance, match.turns()[turn + 1].state));
    json["log"].push_back(turn_words(match, turn));
  }
  if (const auto turn = match.last_choice()) json["undo"] = *turn;
  const PositionWorking& now = match.now();
  json.update({{"piles", piles_as_text(instance, now.state)},
               {"field", field_to_tap(instance, now.state, now.mover)},
               {"heaps", now.state.is_heaps()},
               {"options_complete", now.advice.all_listed},
               {"position", position_words(instance, now.state)},
               {"mover", instance.seats[now.mover].name}});
  for (const Option& option : now.advice.options) json["options"].push_back(json_of(now, option));
  if (now.advice.best && (instance.kind.scores || now.verdict.outcome(now.mover) != Outcome::Loss))
    json["best"] = json_of(now, *now.advice.best);
  if (match.is_over()) {
    json["ending"] = ending_words(match);
  } else {
    json["hint"] = hint_words(match);
  }
  return json;
}

/// The page has its own form of an example that needs a flag on the command line.
Json gallery() {
  std::vector<Example> all = examples();
  for (Example& own : Reader::current().is_on_page ? examples_in("examples/on-page") : std::vector<Example>())
    std::ranges::replace_if(all, [&](const Example& example) { return example.name == own.name; }, own);
  return Json::parse(render(all, Format::Json));
}

Json language() {
  Json json{{"lang", current_language()}, {"messages", translations()}, {"spellings", spellings()}};
  for (const std::string& code : language_codes()) {
    const Reader::Use use(reader_of(code));
    json["languages"].push_back({{"code", code}, {"name", tr_in("the name of this language, in itself", "English")}});
  }
  return json;
}

/// The first of the browser's languages that there is a catalogue for.
std::string first_known(const std::vector<std::string>& wishes) {
  const std::vector<std::string> codes = language_codes();
  for (const std::string& wish : wishes) {
    const auto found = std::ranges::find(codes, lower_case(wish.substr(0, wish.find('-'))));
    if (found != codes.end()) return *found;
  }
  return std::string(kEnglish);
}

Json answer(Command command, const Json& request, const std::function<bool(const Progress&)>& progress) {
  const std::string& name = command.name;
  if (request.contains("check_base64")) command.check = from_base64(request["check_base64"].get<std::string>());
  if (!command.sweep.save.empty() || !command.options.save.empty())
    throw Error(tr("The server neither reads nor writes files."));
  Options& options = command.options;
  options.time = std::min(options.time.value_or(kMostSeconds), kMostSeconds);
  // Long lists are held again as text.
  options.memory =
      std::min(options.memory.value_or(kMostMemory), kMostMemory / (name == "table" || name == "find" ? 4 : 1));
  options.threads = 1;
  options.progress = progress;
  const Budget whole({.time = *options.time + 1});  // a sweep or a game has many parts, each with that time
  options = within(whole, options);
  command.sweep.summary = true;

  if (name == "examples") return gallery();
  if (name == "language") return language();
  if (name == "read") return read_rules(command);
  if (name == "sentences") return sentences_in(command.rules);
  if (name == "play") return play(command, request);
  if (name == "prove" && request.value("format", "") == "lean") {
    options.fields_only = true;
    return {{"output", lean_certificate(std::get<Proof>(run(command)))}};
  }
  const auto format = format_called(request.value("format", "json"));
  if (!format) throw Error(tr("There is no such format."));
  options.fields_only = format == Format::Json;
  const Result result = run(command);
  Json json = Json::parse(render(result, Format::Json));
  if (format != Format::Json) {
    const std::string output = render(result, *format);
    if (const auto* solution = std::get_if<Solution>(&result)) json["summarised"] = is_summarised(*solution);
    json["output"] = format == Format::Xlsx || format == Format::Png ? base64(output) : output;
  }
  return json;
}

}  // namespace

std::string answer_call(const std::string& name, std::string_view request,
                        const std::function<bool(const Progress&)>& progress) {
  Json json;
  std::optional<Reader::Use> use;
  try {
    json = guarded([&] {
      Command command = read_command(name, request);
      const Json fields = Json::parse(request);
      command.locale = first_known(fields.value("wishes", std::vector<std::string>()));
      settle_language(command);
      use.emplace(Reader{reader_of(command.options.lang).catalogue, fields.value("page", false)});
      return answer(std::move(command), fields, progress);
    });
  } catch (const Error& error) {
    json["error"] = json_of(error);
  } catch (const Json::exception&) {
    json["error"] = json_of(Error(tr("A value in the request has the wrong type.")));
  } catch (const std::bad_alloc&) {
    json["error"] = json_of(Error(stop_words(Stop::Memory)));
  } catch (const std::exception& failure) {
    json["error"] = json_of(Error(tr("The work failed: {reason}", failure.what())));
  }
  json["schema"] = 1;
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lastmove
