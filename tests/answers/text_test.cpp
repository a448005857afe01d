#include <gtest/gtest.h>

#include <numeric>

#include "base/base64.hpp"
#include "base/split.hpp"

namespace lastmove {
namespace {

TEST(Base64, GivesTheExamplesOfRfc4648) {
  for (const auto& [bytes, text] : std::vector<std::pair<std::string, std::string>>{
           {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foo", "Zm9v"}, {"foob", "Zm9vYg=="}, {"foobar", "Zm9vYmFy"}}) {
    EXPECT_EQ(base64(bytes), text);
    EXPECT_EQ(from_base64(text), bytes);
  }
}

TEST(Base64, KeepsEveryByte) {
  std::string bytes(256, '\0');
  std::iota(bytes.begin(), bytes.end(), 0);
  EXPECT_EQ(from_base64(base64(bytes)), bytes);
  EXPECT_EQ(base64("\xfb\xff\xfe"), "+//+");
}

TEST(Base64, ReadsNothingElse) {
  for (const char* text : {"Zg", "Zg=", "Z===", "Zg==Zg==", "Zm9\n", "Zm-_"}) EXPECT_EQ(from_base64(text), "") << text;
}

TEST(Split, KeepsEmptyParts) {
  using Pieces = std::vector<std::string_view>;
  EXPECT_EQ(split(":a::bc:", ':'), (Pieces{"", "a", "", "bc", ""}));
  EXPECT_EQ(split("a", ':'), Pieces{"a"});
  EXPECT_EQ(split("", ':'), Pieces{});
}

}  // namespace
}  // namespace lastmove
