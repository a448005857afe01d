// Text to tokens. Every other way of typing a sign becomes its plain form here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/source.hpp"
#include "lastmove/number.hpp"

namespace lastmove {

struct Token {
  enum class Kind : std::uint8_t { Number, Word, Sign, Newline, End };
  Kind kind = Kind::End;
  std::string text;  ///< as typed
  std::string key;   ///< what the parser matches: a word in lower case, or a sign in its plain form
  Number value;
  Span span;
  bool spaced = false;  ///< white space comes before it
};

class Tokens {
 public:
  explicit Tokens(const std::shared_ptr<const Source>& source);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] const Token& previous(std::size_t back = 1) const { return tokens_[at_ < back ? 0 : at_ - back]; }
  [[nodiscard]] bool at(std::string_view key) const { return peek().key == key; }
  [[nodiscard]] bool at_statement_end() const;
  const Token& next();
  bool accept(std::string_view key);
  /// A phrase is keys with spaces between. `a|b` is either key, and `a?` may be left out.
  [[nodiscard]] std::optional<std::size_t> length_of(std::string_view phrase, std::size_t ahead = 0) const;
  [[nodiscard]] bool at_phrase(std::string_view phrase) const { return length_of(phrase).has_value(); }
  bool accept_phrase(std::string_view phrase);
  bool accept_any(std::span<const std::string_view> phrases);
  /// The words from here on that only hyphens and apostrophes part, as they were typed, and how many tokens they are.
  [[nodiscard]] std::pair<std::string, std::size_t> compound(std::size_t ahead = 0) const;
  /// From here on, drops each line break that is followed by the indented rest of a sentence, up to its full stop.
  void join_wrapped_lines();
  /// Makes one word of each name such as Anne-Marie or O'Neil, wherever it stands. Only a declared name may be joined,
  /// since `a-b` is otherwise a difference.
  void join_name(std::string_view name);
  /// Puts tokens with these keys, parted by spaces, in the place of the next `length`. `%1` is the first of those.
  void replace(std::size_t length, std::string_view keys);
  [[nodiscard]] std::size_t place() const { return at_; }
  void go_back_to(std::size_t place) { at_ = place; }
  const Token& expect(std::string_view key, std::string hint = {});
  /// Fails at the next token, saying what was wanted there.
  [[noreturn]] void unexpected(std::string_view wanted, std::string hint = {}) const;

 private:
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

/// True for the words of the rule language, which cannot be names.
bool is_keyword(std::string_view key);
std::vector<std::string> keywords();

}  // namespace lastmove
