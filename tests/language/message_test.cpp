// Messages in a made-up language, which shows any text that bypasses the catalogue and any code that reads English.
#include "base/message.hpp"

#include <regex>

#include "support.hpp"

namespace lastmove {
namespace {

/// Turns each letter outside the placeholders into `#`.
class Blotted final : public Catalogue {
 public:
  [[nodiscard]] std::string_view code() const override { return "x"; }
  [[nodiscard]] std::string translate(std::string_view /*key*/, std::string_view english,
                                      const std::optional<Number>& /*count*/) const override {
    std::string text;
    while (!english.empty()) {
      const std::string_view name = message::placeholder_at(english);
      const bool is_letter = std::isalpha(static_cast<unsigned char>(english[0])) != 0;
      name.empty() ? text.append(1, is_letter ? '#' : english[0]) : text.append(name);
      english.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return text;
  }
};

class Reversed final : public Catalogue {
 public:
  [[nodiscard]] std::string_view code() const override { return "x"; }
  [[nodiscard]] std::string translate(std::string_view key, std::string_view /*english*/,
                                      const std::optional<Number>& count) const override {
    return count ? std::string(key) + " / {count}" : "{second} < {first}";
  }
};

TEST(Messages, FillTheirPlaceholders) {
  EXPECT_EQ(tr("{name} is {value}, so {name} is in {1, 2}", "{value}", 2), "{value} is 2, so {value} is in {1, 2}");
  EXPECT_EQ(trn("one {thing}", "{count} of {thing}", 1, "x"), "one x");
  EXPECT_EQ(trn("one {thing}", "{count} of {thing}", 12345, "x"), "12,345 of x");
}

TEST(Messages, MayBeReorderedByACatalogue) {
  {
    const Reversed catalogue;
    const Reader::Use use({&catalogue});
    EXPECT_EQ(tr("{first} > {second}", 2, 1), "1 < 2");
    EXPECT_EQ(trn("a stone", "stones", 5), "a stone / 5");
  }
  EXPECT_EQ(tr("{first} > {second}", 2, 1), "2 > 1");
}

TEST(Messages, AreAllThatAnAnswerSays) {
  const std::regex word("[A-Za-z]{3,}");
  const std::regex of_the_rule_language("mod|even|odd|and|pass");
  for (const std::string rules :
       {"1, 4 vs 2, 3", "players 3; take 1, 2; ties hostile", "octal 0.77", "take 1.. except 2",
        "add 1, 2; win if n >= 10", "piles a, b; take 1 from any; take 1 from all; misere", "take 1, 2; pass if n > 5",
        "take 1..k", "take squares"}) {
    const std::string json = render(solve(rules, patient()), Format::Json);
    const Blotted catalogue;
    const Reader::Use use({&catalogue});
    const Solution solution = solve(rules, patient());
    EXPECT_EQ(render(solution, Format::Json), json) << rules;
    std::string text = render(solution);
    if (!game(rules).is_family()) text += render(solve_at(rules, game(rules).one_pile() ? "7" : "3,4", patient()));
    for (std::sregex_iterator found(text.begin(), text.end(), word); found != std::sregex_iterator(); ++found)
      EXPECT_TRUE(std::regex_match(found->str(), of_the_rule_language)) << found->str() << " in\n" << text;
  }
}

}  // namespace
}  // namespace lastmove
