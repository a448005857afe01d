// The text of `find`, and of `examples`.
#include <fmt/format.h>

#include "queries/ranges/find.hpp"
#include "wording/answers.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {
namespace {

std::string tuple(const Position& position) { return tuple_text(texts_of(position, &Number::to_string), ","); }

std::string range_words(const Request& request) {
  std::vector<std::string> parts;
  for (const std::vector<Axis>* axes : {&request.over, &request.fixed}) {
    for (const auto& [name, values, is_open] : *axes) {
      const std::string first = grouped(values.front().first);
      const std::string last = grouped(values.back().last);
      if (size_of(values) == 1) {
        parts.push_back(name.text + " = " + first);
      } else {
        parts.push_back(values.size() > 1 ? tr("the chosen {name} from {first} to {last}", name.text, first, last)
                                          : tr("{name} from {first} to {last}", name.text, first, last));
      }
    }
  }
  return joined(parts, Joint::And);
}

std::string count_words(const Found& found, bool listed) {
  const std::string names = tuple_text(found.columns, ",");
  if (found.stopped_by) {
    return listed ? trn("Not finished. Found so far: {count} value of {names}:",
                        "Not finished. Found so far: {count} values of {names}:", found.count, names)
                  : trn("Not finished. Found so far: {count} value of {names}.",
                        "Not finished. Found so far: {count} values of {names}.", found.count, names);
  }
  if (found.count == 0) return tr("Nowhere.");
  return listed ? trn("At {count} value of {names}:", "At {count} values of {names}:", found.count, names)
                : trn("At {count} value of {names}.", "At {count} values of {names}.", found.count, names);
}

std::string unknown_words(const Found& found) {
  const std::string unknown = grouped(found.unknown);
  const std::string all = grouped(volume_of(found.working->request));
  if (!found.first_unknown)
    return tr("{unknown} of the {all} asked about are unknown. What was found is certain.", unknown, all);
  return tr("{unknown} of the {all} asked about are unknown, starting with {position}. What was found is certain.",
            unknown, all, tuple(*found.first_unknown));
}

}  // namespace

Document document_of(const Found& found) {
  const FindWorking& work = *found.working;
  const Request& request = work.request;
  Document document = read_back(*request.game, request.bindings);
  document.section(Topic::Question);
  document.say(tr("For {range}, with {player} to move: where is \"`{condition}`\" true?", range_words(request),
                  request.mover ? request.mover->text : request.game->player_name(0), to_string(work.condition)));
  document.section(Topic::Answer);
  const bool listed = found.positions && !found.positions->empty();
  document.headline(count_words(found, listed));
  if (listed) {
    std::string list;
    for (const Position& position : *found.positions) list += (list.empty() ? "" : ", ") + tuple(position);
    document.say(list);
  }
  if (found.least && found.greatest && (found.count > 1 || !listed)) {
    document.say(tr("The least is {least}, the greatest is {greatest}, and the sum is {sum}.", tuple(*found.least),
                    tuple(*found.greatest), tuple(found.sum)));
  }
  if (found.stopped_by) {
    document.say(unknown_words(found));
    write_stop(document, *found.stopped_by);
  } else if (work.by_automaton) {
    document.say(tr("Proved for this range, by counting with a theorem for all sizes."));
  } else {
    document.say(work.by_period ? tr("Proved for this range, by counting over a period that is proved.")
                                : tr("Proved for this range: every position in it was decided."));
  }
  return document;
}

Document document_of(const std::vector<Example>& examples) {
  Document document;
  document.section(Topic::Examples);
  std::vector<Line> lines;
  lines.reserve(examples.size());
  for (const Example& example : examples)
    lines.push_back({example.name, fmt::format("{} [{}]", example.summary, example.credit)});
  document.list(std::move(lines));
  document.tip(tr("See one with `lastmove examples NAME`, and solve it with `lastmove solve NAME`."));
  return document;
}

}  // namespace lastmove
