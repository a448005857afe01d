#include "solvers/splitting/saved_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <charconv>
#include <system_error>

#include "base/checksum.hpp"
#include "base/decode.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kTitleOfARun = "# lastmove saved run, format ";
constexpr std::string_view kFormatOfARun = "1";
constexpr std::size_t kValuesInALine = 4096;
constexpr i64 kWorkBetweenSaves = kWorkInASecond / 4;

std::vector<std::uint32_t> numbers_in_line(std::string_view text) {
  std::vector<std::uint32_t> numbers;
  for (std::size_t at = 0; at < text.size(); ++at)
    at = std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back()).ptr - text.data();
  return numbers;
}

}  // namespace

SavedRun::SavedRun(const OctalCode& code, Budget& budget)
    : budget_(budget), path_(budget.saved_run()), digits_(fmt::format("digits {}", fmt::join(code.digits, " "))) {
  if (path_.empty()) return;
  file_.open(path_, std::ios::in | std::ios::app | std::ios::binary);
  if (!file_) throw Error(tr("I cannot open {file}: {reason}.", path_, std::generic_category().message(errno)));
  const std::string heading = fmt::format("{}{}\n{}", kTitleOfARun, kFormatOfARun, digits_);
  std::string start(heading.size(), ' ');
  start.resize(file_.read(start.data(), std::ssize(start)).gcount());
  if (start.size() < heading.size() && heading.starts_with(start)) {  // new, or cut short before any value
    write(heading.substr(start.size()));
  } else {
    check_heading(start);
  }
}

void SavedRun::check_heading(std::string_view start) {
  const std::size_t title = start.find(kTitleOfARun);
  if (title == std::string_view::npos || !plain_text(start.substr(0, title), Input::Rules).empty())
    throw Error(tr("{file} is not a saved run, so it was left as it is.", path_), tr("Choose another file."));
  file_.clear();
  file_.seekg(static_cast<std::streamoff>(title + kTitleOfARun.size()));
  std::string line;
  if (!read_line(line) || line != kFormatOfARun)
    throw Error(tr("{file} was saved by a later version of lastmove.", path_));
  if (!read_line(line) || line != digits_)
    throw Error(tr("{file} holds the values of another game, so it was left as it is.", path_),
                tr("Choose another file."));
}

bool SavedRun::read_line(std::string& line) {
  if (!std::getline(file_, line)) return false;
  std::erase(line, '\r');
  return true;
}

void SavedRun::write(const std::string& text) {
  file_.clear();
  if (file_.write(text.data(), std::ssize(text)).flush()) return;
  throw Error(tr("I cannot add to {file}: {reason}.", path_, std::generic_category().message(errno)),
              tr("The values saved earlier are kept. If the disk is full, make room and run the same command again."));
}

std::string SavedRun::checksum(std::string_view numbers) const {
  return fmt::format("{:016x}", hash_on(hash_on(hash_on(kHashOfNothing, digits_), " "), numbers));
}

void SavedRun::load(i64 last, std::vector<std::uint32_t>& values) {
  if (path_.empty()) return;
  Budget::Charge charge(budget_);
  for (std::string line; std::ssize(values) <= last && read_line(line);) {
    budget_.report(tr_later("Reading the saved values"), static_cast<double>(values.size()));
    budget_.spend(std::ssize(line) / 2);
    const std::string_view text = std::string_view(line).substr(0, line.rfind(' '));
    if (text.size() == line.size() || line.substr(text.size() + 1) != checksum(text)) continue;
    const std::vector<std::uint32_t> numbers = numbers_in_line(text);
    if (numbers.empty() || numbers[0] > values.size()) continue;
    charge.set(8 * std::ssize(values));
    for (std::size_t at = 1 + values.size() - numbers[0]; at < numbers.size() && std::ssize(values) <= last; ++at)
      values.push_back(numbers[at]);
    saved_ = values.size();
  }
  next_save_ = 0;
}

void SavedRun::save(std::span<const std::uint32_t> values) {
  if (path_.empty()) return;
  while (saved_ < values.size()) {
    const auto line = values.subspan(saved_, std::min(kValuesInALine, values.size() - saved_));
    const std::string numbers = fmt::format("{} {}", saved_, fmt::join(line, " "));
    write(fmt::format("\n{} {}", numbers, checksum(numbers)));  // the line before it may have been cut short
    saved_ += line.size();
  }
  next_save_ = budget_.spent() + kWorkBetweenSaves;
}

}  // namespace lastmove
