// Text in parts. The `views::split` of g++ 11 gives parts that cannot be made into strings.
#pragma once

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <vector>

namespace lastmove {

/// Empty parts are kept, but an empty text has none.
template <class Letter>
std::vector<std::basic_string_view<Letter>> split(std::type_identity_t<std::basic_string_view<Letter>> text,
                                                  Letter separator) {
  std::vector<std::basic_string_view<Letter>> parts;
  for (std::size_t start = 0; !text.empty() && start <= text.size(); start += parts.back().size() + 1)
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  return parts;
}

/// `choices` is written as in "take|takes".
inline bool is_among(std::string_view choices, std::string_view word) {
  for (std::size_t start = 0, end = 0; start < choices.size(); start = end + 1) {
    end = std::min(choices.find('|', start), choices.size());
    if (choices.substr(start, end - start) == word) return true;
  }
  return false;
}

}  // namespace lastmove
