// The text of `find`, and of `examples`.
#include <fmt/format.h>

#include "lastmove/lastmove.hpp"
#include "present/words.hpp"
#include "solve/find.hpp"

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

std::string to_text(const Found& found, const Style& style) {
  const FindWorking& work = *found.working;
  const Request& request = work.request;
  Page page(style);
  read_back(page, *request.game, request.bindings);
  page.section("Question");
  page.say(fmt::format("For {}, with {} to move: where is `{}` true?", range_words(request),
                       request.mover ? request.mover->text : request.game->player_name(0), to_string(work.condition)));
  page.section("Answer");
  const std::string names =
      found.columns.size() == 1 ? found.columns[0] : fmt::format("({})", fmt::join(found.columns, ","));
  const std::string amount = fmt::format("{} of {}", counted(found.count, "value"), names);
  const std::string headline =
      found.stopped_by ? "Not finished. Found so far: " + amount : (found.count == 0 ? "Nowhere" : "At " + amount);
  const bool listed = found.positions && !found.positions->empty();
  page.say(page.paint(headline + (listed ? ":" : "."), Page::Tone::Bold));
  if (listed) {
    std::string list;
    for (const Position& position : *found.positions) list += (list.empty() ? "" : ", ") + tuple(position);
    page.say(list);
  }
  if (found.least && found.greatest && (found.count > 1 || !listed)) {
    page.say(fmt::format("The least is {}, the greatest is {}, and the sum is {}.", tuple(*found.least),
                         tuple(*found.greatest), tuple(found.sum)));
  }
  if (found.stopped_by) {
    page.say(fmt::format("{} of the {} asked about are unknown{}. What was found is certain.", grouped(found.unknown),
                         grouped(volume_of(request)),
                         found.first_unknown ? ", starting with " + tuple(*found.first_unknown) : ""));
    page.say(to_text(*found.stopped_by));
  } else {
    page.say(work.by_period ? "Proved for this range, by counting over a period that is proved."
                            : "Proved for this range: every position in it was decided.");
  }
  return page.take();
}

std::string to_text(const std::vector<Example>& examples, const Style& style) {
  Page page(style);
  page.section("Built-in games");
  std::vector<Cells> lines;
  lines.reserve(examples.size());
  for (const Example& example : examples)
    lines.push_back({example.name, fmt::format("{} [{}]", example.summary, example.credit)});
  page.list(lines);
  page.blank();
  page.say("See one with `lastmove examples NAME`, and solve it with `lastmove solve NAME`.");
  return page.take();
}

}  // namespace lastmove
