#include "base/source.hpp"

#include <algorithm>

#include "base/decode.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

/// Edits needed to turn a into b, where swapping two neighbours is one edit.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] =
          std::min(std::min(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string Span::text() const { return source ? to_utf8(source->text.substr(begin, end - begin)) : ""; }

std::shared_ptr<const Source> make_source(std::string_view name, std::string_view bytes, const std::string& encoding) {
  if (bytes.size() > limits::kRulesBytes) {
    throw Error(tr("There is too much text in {source}: the limit is 1,000,000 bytes.", translated(name)),
                tr("Write long lists as ranges, such as 1..1000."));
  }
  return std::make_shared<const Source>(Source{std::string(name), to_code_points(decode_text(bytes, encoding))});
}

void add_warning(std::vector<Error>& warnings, FunctionRef<Error()> worded) {
  warnings.emplace_back(worded()).set_english_message(in_english(worded).message());
}

Error error_at(const Span& span, std::string message, std::string hint) {
  if (!span.source) return Error(std::move(message), std::move(hint));
  const std::u32string_view text = span.source->text;
  const std::u32string_view before = text.substr(0, span.begin);
  const std::size_t line_start = before.rfind(U'\n') + 1;  // npos + 1 is 0
  const std::size_t line_end = std::min(text.find(U'\n', span.begin), text.size());
  return Error(std::move(message), std::move(hint),
               Place{.source = span.source->name,
                     .line = static_cast<int>(std::ranges::count(before, U'\n')) + 1,
                     .column = static_cast<int>(span.begin - line_start) + 1,
                     .length = std::max(1, static_cast<int>(std::min(span.end, line_end) - span.begin)),
                     .line_text = to_utf8(text.substr(line_start, line_end - line_start))});
}

void fail(const Span& span, std::string message, std::string hint) {
  throw error_at(span, std::move(message), std::move(hint));
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
  const std::u32string typed = to_code_points(look_of(word.substr(0, 100)));
  std::size_t least = std::min<std::size_t>(2, typed.size() / 3) + 1;
  std::string nearest;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(typed, to_code_points(look_of(candidate.substr(0, 100))));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace lastmove
