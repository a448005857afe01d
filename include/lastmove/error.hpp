// The one error type.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace lastmove {

/// A stretch of the user's text. Lines and columns count characters, from 1.
struct Place {
  std::string source;  ///< "the rules", or the option that held the text
  int line = 1;
  int column = 1;
  int length = 1;
  std::string line_text;
};

/// Bad input, or a request past a stated limit. what() shows the line, points at the place and gives the hint.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message, std::string hint = {}, std::optional<Place> place = {});

  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const std::string& hint() const { return hint_; }
  [[nodiscard]] const std::optional<Place>& place() const { return place_; }
  /// The message of a warning in English, as JSON gives it in every language.
  [[nodiscard]] const std::string& english_message() const { return english_; }
  void set_english_message(std::string message) { english_ = std::move(message); }

 private:
  std::string message_;
  std::string english_ = message_;
  std::string hint_;
  std::optional<Place> place_;
};

}  // namespace lastmove
