// The text of `find`, and of `examples`.
#include <fmt/format.h>

#include "queries/find.hpp"
#include "wording/answers.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

std::string tuple(const Position& position) {
  std::vector<std::string> values;
  for (const Number& value : position) values.push_back(value.to_string());
  return values.size() == 1 ? values[0] : fmt::format("({})", fmt::join(values, ","));
}

std::string range_words(const Request& request) {
  std::vector<std::string> parts;
  for (const std::vector<Axis>* axes : {&request.over, &request.fixed}) {
    for (const auto& [name, values] : *axes) {
      const std::string first = grouped(values.front().first);
      parts.push_back(size_of(values) == 1 ? fmt::format("{} = {}", name.text, first)
                                           : fmt::format("{}{} from {} to {}", values.size() > 1 ? "the chosen " : "",
                                                         name.text, first, grouped(values.back().last)));
    }
  }
  return joined(parts, "and");
}

}  // namespace

Document document_of(const Found& found) {
  const FindWorking& work = *found.working;
  const Request& request = work.request;
  Document document = read_back(*request.game, request.bindings);
  document.section("Question");
  document.say(fmt::format("For {}, with {} to move: where is \"`{}`\" true?", range_words(request),
                           request.mover ? request.mover->text : request.game->player_name(0),
                           to_string(work.condition)));
  document.section("Answer");
  const std::string names =
      found.columns.size() == 1 ? found.columns[0] : fmt::format("({})", fmt::join(found.columns, ","));
  const std::string amount = fmt::format("{} of {}", counted(found.count, "value"), names);
  const std::string headline =
      found.stopped_by ? "Not finished. Found so far: " + amount : (found.count == 0 ? "Nowhere" : "At " + amount);
  const bool listed = found.positions && !found.positions->empty();
  document.headline(headline + (listed ? ":" : "."));
  if (listed) {
    std::string list;
    for (const Position& position : *found.positions) list += (list.empty() ? "" : ", ") + tuple(position);
    document.say(list);
  }
  if (found.least && found.greatest && (found.count > 1 || !listed)) {
    document.say(fmt::format("The least is {}, the greatest is {}, and the sum is {}.", tuple(*found.least),
                             tuple(*found.greatest), tuple(found.sum)));
  }
  if (found.stopped_by) {
    document.say(fmt::format("{} of the {} asked about are unknown{}. What was found is certain.",
                             grouped(found.unknown), grouped(volume_of(request)),
                             found.first_unknown ? ", starting with " + tuple(*found.first_unknown) : ""));
    write_stop(document, *found.stopped_by);
  } else {
    document.say(work.by_period ? "Proved for this range, by counting over a period that is proved."
                                : "Proved for this range: every position in it was decided.");
  }
  return document;
}

Document document_of(const std::vector<Example>& examples) {
  Document document;
  document.section("Built-in games");
  std::vector<Line> lines;
  lines.reserve(examples.size());
  for (const Example& example : examples)
    lines.push_back({example.name, fmt::format("{} [{}]", example.summary, example.credit)});
  document.list(std::move(lines));
  document.tip("See one with `lastmove examples NAME`, and solve it with `lastmove solve NAME`.");
  return document;
}

}  // namespace lastmove
