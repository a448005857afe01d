// The languages: English, and one for each catalogue in po/.
#pragma once

#include <map>
#include <vector>

#include "base/message.hpp"

namespace lastmove {

inline constexpr std::string_view kEnglish = "en";

/// English comes first.
std::vector<std::string> language_codes();
/// The language of this thread's messages.
std::string_view current_language();
/// By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext chooses; but the locale need not be installed.
std::string language_of_locale();
/// The present reader, in the language of a name such as "ru", "it-IT" or "ru_RU.UTF-8". An empty name changes nothing,
/// and an unknown one throws Error.
Reader reader_of(std::string_view language);
/// The present language's text for each message without plural forms. Empty for English.
std::map<std::string, std::string> translations();

}  // namespace lastmove
