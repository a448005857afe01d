#include "base/markup.hpp"

#include <algorithm>
#include <array>

namespace lastmove {

std::string escape_markup(std::string_view text) {
  struct Entity {
    char sign;
    std::string_view name;
  };
  constexpr auto kEntities = std::to_array<Entity>({{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}});
  std::string result;
  for (const char c : text) {
    const auto entity = std::ranges::find(kEntities, c, &Entity::sign);
    const bool is_forbidden = static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t';
    entity != kEntities.end() ? result.append(entity->name) : result.append(1, is_forbidden ? ' ' : c);
  }
  return result;
}

}  // namespace lastmove
