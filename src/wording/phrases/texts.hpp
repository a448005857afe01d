// The items of a list, as texts.
#pragma once

#include <fmt/ranges.h>

#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include "lastmove/number.hpp"

namespace lastmove {

template <class Items, class Words>
std::vector<std::string> texts_of(const Items& items, Words words_for) {
  std::vector<std::string> texts;
  texts.reserve(std::size(items));
  for (const auto& item : items) texts.push_back(std::invoke(words_for, item));
  return texts;
}

/// "(4, 2)". One part alone has no brackets.
inline std::string tuple_text(const std::vector<std::string>& parts, std::string_view separator = ", ") {
  return parts.size() == 1 ? parts[0] : fmt::format("({})", fmt::join(parts, separator));
}

inline std::string tuple_words(const std::vector<Number>& numbers) {
  return tuple_text(texts_of(numbers, &Number::to_string));
}

}  // namespace lastmove
