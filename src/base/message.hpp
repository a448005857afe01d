// Everything that a user reads is a whole message, written in English where it is used: tr("{player} loses.", name).
//
// tools/messages.py gathers them into po/lastmove.pot. A placeholder is a lower-case name in braces; other braces are
// plain text. The arguments go to the names in the order in which those first appear, so a translation may reorder
// them. An argument is a name, a number, a formula, a list, or a phrase that is a message of its own; it is never a
// part of a word, nor a verb that the rest must agree with.
#pragma once

#include <fmt/format.h>

#include <array>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "lastmove/number.hpp"

namespace lastmove {

/// The messages in some language.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  /// As in "ru".
  [[nodiscard]] virtual std::string_view code() const = 0;
  /// `english` is the form that English would use, and `count` is given for a message that has plural forms.
  [[nodiscard]] virtual std::string translate(std::string_view key, std::string_view english,
                                              const std::optional<Number>& count) const = 0;
};

/// Whom this thread's messages are for.
struct Reader {
  const Catalogue* catalogue = nullptr;  ///< null for English
  bool is_on_page = false;               ///< and so has no command line

  static const Reader& current();
  class Use;
};

/// While it lasts, this thread's messages are for that reader.
class Reader::Use {
 public:
  explicit Use(const Reader& reader);
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use();

 private:
  Reader before_;
};

/// For the words that programs read, in JSON and CSV.
template <class Job>
auto in_english(Job job) {
  const Reader::Use use({});
  return job();
}

/// In groups of three, from five digits on. A very long number is shortened, with its length given.
std::string grouped(const Number& x);
/// The same in one piece, for a size that may be typed back: there, commas and spaces part the piles.
std::string ungrouped(const Number& x);

namespace message {

inline constexpr std::string_view kCount = "{count}";

/// The placeholder that `text` starts with; empty if there is none.
constexpr std::string_view placeholder_at(std::string_view text) {
  if (!text.starts_with('{')) return {};
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
  return end > 1 && end < text.size() && text[end] == '}' ? text.substr(0, end + 1) : std::string_view();
}

/// A message and its placeholders. It does not compile unless there is one for each argument.
template <std::size_t kArguments, bool kCounts = false>
struct Text {
  consteval Text(const char* literal) : text(literal) {
    std::size_t found = 0;
    for (std::size_t at = 0; literal[at] != '\0'; ++at) {
      if (literal[at] != '{') continue;  // a call for each letter would slow the compiler down
      const std::string_view name = placeholder_at(text.substr(at));
      if (name.empty() || text.find(name) < at || (kCounts && name == kCount)) continue;
      names.at(found++) = name;
    }
    if (found != kArguments) throw std::logic_error("the placeholders do not match the arguments");
  }

  std::string_view text;
  std::array<std::string_view, kArguments> names{};
};

/// Apart from its callers, so that it is compiled once for each type.
template <class Argument>
std::string text_of(Argument&& argument) {
  return fmt::format("{}", std::forward<Argument>(argument));
}

/// As gettext joins them.
std::string key_of(std::string_view context, std::string_view text);

std::string filled(std::string_view key, std::string_view english, const std::optional<Number>& count,
                   std::span<const std::string_view> names, std::span<const std::string> values);

}  // namespace message

template <class... Arguments>
std::string tr(message::Text<sizeof...(Arguments)> text, Arguments&&... arguments) {
  const std::array<std::string, sizeof...(Arguments)> values{message::text_of(std::forward<Arguments>(arguments))...};
  return message::filled(text.text, text.text, std::nullopt, text.names, values);
}

/// A message with plural forms. {count} stands for `count`, and the arguments go to the other names of `many`.
template <class... Arguments>
std::string trn(std::string_view one, message::Text<sizeof...(Arguments), true> many, const Number& count,
                Arguments&&... arguments) {
  const std::array<std::string, sizeof...(Arguments)> values{message::text_of(std::forward<Arguments>(arguments))...};
  return message::filled(one, count == 1 ? one : many.text, count, many.names, values);
}

/// `context` tells apart messages that are alike only in English.
template <class... Arguments>
std::string tr_in(std::string_view context, message::Text<sizeof...(Arguments)> text, Arguments&&... arguments) {
  const std::array<std::string, sizeof...(Arguments)> values{message::text_of(std::forward<Arguments>(arguments))...};
  return message::filled(message::key_of(context, text.text), text.text, std::nullopt, text.names, values);
}
inline std::string trn_in(std::string_view context, std::string_view one, std::string_view many, const Number& count) {
  return message::filled(message::key_of(context, one), count == 1 ? one : many, count, {}, {});
}

/// Advice about commands and flags. It is empty on the page.
template <class... Arguments>
std::string tr_shell(message::Text<sizeof...(Arguments)> text, Arguments&&... arguments) {
  return Reader::current().is_on_page ? "" : tr(text, std::forward<Arguments>(arguments)...);
}

/// Whole sentences, one after another. Empty ones are left out.
std::string sentences(std::initializer_list<std::string> parts);

/// Marks a message without placeholders that is kept as it is for now, and looked up by translated() when it is shown.
constexpr std::string_view tr_later(std::string_view text) { return text; }
inline std::string translated(std::string_view text) { return message::filled(text, text, std::nullopt, {}, {}); }

}  // namespace lastmove
