#include "language/things.hpp"

#include "base/unicode.hpp"
#include "language/phrases.hpp"

namespace lastmove {

std::optional<Things> accept_things(Tokens& tokens, const std::optional<Things>& declared) {
  const auto* own = declared ? std::get_if<OwnThing>(&*declared) : nullptr;
  if (own != nullptr && (tokens.accept(lower_case(own->one)) || tokens.accept(lower_case(own->many)))) return declared;
  for (std::size_t thing = 0; thing < phrases::kThings.size(); ++thing) {
    if (tokens.accept_phrase(phrases::kThings[thing])) return static_cast<Thing>(thing);
  }
  return std::nullopt;
}

}  // namespace lastmove
