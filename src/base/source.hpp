// The user's text, and errors that point into it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "base/message.hpp"
#include "lastmove/error.hpp"

namespace lastmove {

// The names of the sources that are not options. Place::source gives them as they are, in any language.
inline constexpr std::string_view kRulesSource = tr_later("the rules");
inline constexpr std::string_view kMoveSource = tr_later("your move");

struct Source {
  std::string name;
  std::u32string text;
};

struct Span {
  std::shared_ptr<const Source> source;
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string text() const;
  /// From the start of this span to the end of `last`.
  [[nodiscard]] Span through(const Span& last) const { return {source, begin, last.end}; }
};

/// Decodes `bytes`, however an editor saved them.
std::shared_ptr<const Source> make_source(std::string_view name, std::string_view bytes,
                                          const std::string& encoding = {});

Error error_at(const Span& span, std::string message, std::string hint = {});
/// Words the warning twice: for the reader, and in English for JSON.
void add_warning(std::vector<Error>& warnings, FunctionRef<Error()> worded);
[[noreturn]] void fail(const Span& span, std::string message, std::string hint = {});

/// The candidate that `word` is most likely a misspelling of, or "".
std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace lastmove
