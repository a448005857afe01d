#include "language/things.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "language/tokens/phrases.hpp"

namespace lastmove {

bool at_things(const Tokens& tokens, std::size_t ahead) {
  const auto is_there = [&](std::string_view words) { return tokens.at_free_word(words, ahead); };
  return tokens.is_declared(Declared::Thing, ahead) || std::ranges::any_of(phrases::kThings, is_there);
}

std::optional<Things> accept_things(Tokens& tokens, const std::optional<Things>& declared) {
  const auto* own = declared ? std::get_if<OwnThing>(&*declared) : nullptr;
  if (own != nullptr && (tokens.accept(lower_case(own->one)) || tokens.accept(lower_case(own->many)))) return declared;
  for (std::size_t thing = 0; thing < phrases::kThings.size(); ++thing) {
    if (tokens.accept_phrase(phrases::kThings[thing])) return static_cast<Thing>(thing);
  }
  return std::nullopt;
}

}  // namespace lastmove
