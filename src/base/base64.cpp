#include "base/base64.hpp"

#include <cstdint>

namespace lastmove {
namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBitsInDigit = 6;
constexpr int kBitsInByte = 8;
constexpr std::size_t kDigitsInGroup = 4;

}  // namespace

std::string base64(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  int waiting = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << kBitsInByte | byte;
    for (waiting += kBitsInByte; waiting >= kBitsInDigit; waiting -= kBitsInDigit)
      text += kBase64Digits[(bits >> (waiting - kBitsInDigit)) % kBase64Digits.size()];
  }
  if (waiting > 0) text += kBase64Digits[(bits << (kBitsInDigit - waiting)) % kBase64Digits.size()];
  while (text.size() % kDigitsInGroup != 0) text += '=';
  return text;
}

std::string from_base64(std::string_view text) {
  if (text.size() % kDigitsInGroup != 0) return {};
  text.remove_suffix(text.ends_with("==") ? 2 : (text.ends_with('=') ? 1 : 0));
  std::string bytes;
  std::uint32_t bits = 0;
  int waiting = 0;
  for (const char letter : text) {
    const std::size_t digit = kBase64Digits.find(letter);
    if (digit == std::string_view::npos) return {};
    bits = bits << kBitsInDigit | digit;
    waiting += kBitsInDigit;
    if (waiting < kBitsInByte) continue;
    waiting -= kBitsInByte;
    bytes += static_cast<char>(bits >> waiting);
  }
  return bytes;
}

}  // namespace lastmove
