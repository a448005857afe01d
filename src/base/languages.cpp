// The build compiles each po/CODE.po with msgfmt. The C library could read the result only through the one locale of
// the whole process, and here each call has a language of its own.
#include "base/languages.hpp"

#include <fmt/ranges.h>

#include <cstdlib>
#include <ranges>

#include "base/arithmetic.hpp"
#include "base/embedded.hpp"
#include "base/split.hpp"
#include "base/unicode.hpp"
#include "lastmove/error.hpp"

namespace lastmove {
namespace {

/// A .mo file. Its header has the number of messages, and the places of two tables: of their keys, which are sorted,
/// and of their texts. An entry of either is a length and a place. Zero bytes part the plural forms.
class CompiledCatalogue final : public Catalogue {
 public:
  CompiledCatalogue(std::string_view code, std::string_view bytes) : code_(code), bytes_(bytes) {}

  [[nodiscard]] std::string_view code() const override { return code_; }

  [[nodiscard]] std::string translate(std::string_view key, std::string_view english,
                                      const std::optional<Number>& count) const override {
    const auto indices = std::views::iota(std::uint32_t{0}, word(kCount));
    const auto found = std::ranges::lower_bound(indices, key, {}, [&](auto i) { return first_form(entry(kKeys, i)); });
    if (found == indices.end() || first_form(entry(kKeys, *found)) != key) return std::string(english);
    std::string_view forms = entry(kTexts, *found);
    for (std::size_t form = count ? plural_form(code_, stand_in(*count)) : 0; form > 0; --form)
      forms.remove_prefix(forms.find('\0') + 1);
    return std::string(first_form(forms));
  }

  [[nodiscard]] std::map<std::string, std::string> singular_messages() const {
    std::map<std::string, std::string> all;
    for (std::uint32_t i = 0; i < word(kCount); ++i) {
      const std::string_view key = entry(kKeys, i);
      if (!key.empty() && key == first_form(key)) all.emplace(key, entry(kTexts, i));
    }
    return all;
  }

 private:
  static constexpr std::size_t kCount = 8;
  static constexpr std::size_t kKeys = 12;
  static constexpr std::size_t kTexts = 16;

  /// Plural rules look only at the last digits of a large number.
  static u64 stand_in(const Number& count) {
    constexpr i64 kLarge = 1'000'000;
    const Number size = floor(abs(count));
    return (size < kLarge ? size : kLarge + mod(size, kLarge)).small();
  }
  static std::string_view first_form(std::string_view forms) { return forms.substr(0, forms.find('\0')); }

  [[nodiscard]] std::uint32_t word(std::size_t place) const {
    std::uint32_t value = 0;
    for (std::size_t i = sizeof value; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes_[place + i]);
    return value;
  }
  [[nodiscard]] std::string_view entry(std::size_t table, std::size_t index) const {
    const std::size_t place = word(table) + 2 * sizeof(std::uint32_t) * index;
    return bytes_.substr(word(place + sizeof(std::uint32_t)), word(place));
  }

  std::string_view code_;
  std::string_view bytes_;
};

const std::vector<CompiledCatalogue>& catalogues() {
  static const std::vector<CompiledCatalogue> kAll = [] {
    constexpr std::string_view kFolder = "po/";
    std::vector<CompiledCatalogue> all;
    for (const auto& [name, bytes] : embedded_files()) {
      if (name.starts_with(kFolder)) all.emplace_back(name.substr(0, name.rfind('.')).substr(kFolder.size()), bytes);
    }
    return all;
  }();
  return kAll;
}

const CompiledCatalogue* catalogue_called(std::string_view code) {
  const auto found = std::ranges::find(catalogues(), code, &CompiledCatalogue::code);
  return found != catalogues().end() ? &*found : nullptr;
}

std::string code_in(std::string_view name) { return lower_case(name.substr(0, name.find_first_of("_-.@"))); }

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::vector<std::string> language_codes() {
  std::vector<std::string> codes{std::string(kEnglish)};
  for (const CompiledCatalogue& catalogue : catalogues()) codes.emplace_back(catalogue.code());
  return codes;
}

std::string_view current_language() {
  const Catalogue* catalogue = Reader::current().catalogue;
  return catalogue != nullptr ? catalogue->code() : kEnglish;
}

std::string language_of_locale() {
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = code_in(variable(name));
  }
  if (locale.empty() || locale == "c" || locale == "posix") return std::string(kEnglish);
  const std::string wishes = fmt::format("{}:{}", variable("LANGUAGE"), locale);
  for (const std::string_view wish : split(wishes, ':')) {
    std::string code = code_in(wish);
    if (code == kEnglish || catalogue_called(code) != nullptr) return code;
  }
  return std::string(kEnglish);
}

Reader reader_of(std::string_view language) {
  Reader reader = Reader::current();
  if (language.empty()) return reader;
  const std::string code = code_in(language);
  reader.catalogue = catalogue_called(code);
  if (reader.catalogue != nullptr || code == kEnglish) return reader;
  throw Error(tr("There is no language called `{name}`.", language),
              tr("The languages are {list}.", fmt::join(language_codes(), ", ")));
}

std::map<std::string, std::string> translations() {
  const CompiledCatalogue* catalogue = catalogue_called(current_language());
  return catalogue != nullptr ? catalogue->singular_messages() : std::map<std::string, std::string>();
}

}  // namespace lastmove
