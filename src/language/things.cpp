#include "language/things.hpp"

#include "base/unicode.hpp"
#include "language/tokens/phrases.hpp"

namespace lastmove {

bool at_things(const Tokens& tokens, std::size_t ahead) {
  return tokens.is_declared(Declared::Thing, ahead) ||
         (tokens.find(phrases::kThings, ahead) && !tokens.at_declared_number(ahead));
}

std::optional<Things> accept_things(Tokens& tokens, const std::optional<Things>& declared) {
  const auto* own = declared ? std::get_if<OwnThing>(&*declared) : nullptr;
  if (own != nullptr && (tokens.accept(lower_case(own->one)) || tokens.accept(lower_case(own->many)))) return declared;
  if (const auto thing = tokens.accept_any(phrases::kThings)) return static_cast<Thing>(*thing);
  return std::nullopt;
}

}  // namespace lastmove
