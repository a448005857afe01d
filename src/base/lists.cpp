#include "base/lists.hpp"

#include <fmt/ranges.h>

#include <numeric>

#include "base/message.hpp"
#include "base/unreachable.hpp"

namespace lastmove {
namespace {

std::string pair_of(const std::string& first, const std::string& last, Joint joint) {
  switch (joint) {
    case Joint::And: return tr("{first} and {last}", first, last);
    case Joint::Or: return tr("{first} or {last}", first, last);
    case Joint::CommaOr: return tr("{first}, or {last}", first, last);
    case Joint::Commas: return first + ", " + last;
  }
  unreachable();
}

}  // namespace

std::string joined(const std::vector<std::string>& items, Joint joint) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return pair_of(fmt::to_string(fmt::join(items.begin(), items.end() - 1, ", ")), items.back(), joint);
}

std::string chained(const std::vector<std::string>& items, Joint joint) {
  if (items.empty()) return {};
  return std::accumulate(
      items.begin() + 1, items.end(), items[0],
      [joint](const std::string& text, const std::string& item) { return pair_of(text, item, joint); });
}

}  // namespace lastmove
