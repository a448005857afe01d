#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "base/message.hpp"
#include "base/unreachable.hpp"

namespace lastmove::cli {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) { return isatty(descriptor) == 1 && environment("TERM") != "dumb"; }

std::string notice_words(Notice kind, std::string_view text) {
  switch (kind) {
    case Notice::Note: return tr("Note: {text}", text);
    case Notice::Warning: return tr("Warning: {text}", text);
    case Notice::NotFinished: return tr("Not finished: {text}", text);
    case Notice::Error: return tr("Error: {text}", text);
  }
  unreachable();
}

std::string time_left(double seconds) {
  if (seconds < 120) return tr("{seconds} s left", fmt::format("{:.0f}", seconds));
  if (seconds < 7200) return tr("{minutes} min left", fmt::format("{:.0f}", seconds / 60));
  return tr("{hours} h left", fmt::format("{:.1f}", seconds / 3600));
}

std::string amount_done(const Progress& progress) {
  if (progress.total <= 0) return tr("{done} so far", fmt::format("{:.0f}", progress.done));
  const double share = std::clamp(progress.done / progress.total, 0.0, 1.0);
  return fmt::format("[{:<20}] {:.0f}%", std::string(static_cast<int>(20 * share), '#'), 100 * share);
}

}  // namespace

Style style_for(bool to_standard_output) {
  Style style;
  winsize size{};
  if (to_standard_output && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.width = size.ws_col;
  style.colour = to_standard_output && is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
  return style;
}

void tell(Notice kind, std::string_view text) { std::fputs((notice_words(kind, text) + '\n').c_str(), stderr); }

ProgressLine::ProgressLine()
    : next_draw_(std::chrono::steady_clock::now() + 700ms), on_terminal_(is_capable_terminal(STDERR_FILENO)) {}

ProgressLine::~ProgressLine() { clear(); }

void ProgressLine::clear() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

void ProgressLine::update(const Progress& progress) {
  const auto now = std::chrono::steady_clock::now();
  if (progress.task != task_first_.task ||
      (!drawn_ && now < next_draw_ - 300ms)) {  // saved work goes by at once, so is not timed
    task_first_ = progress;
    task_start_ = now;
  }
  if (!on_terminal_ || now < next_draw_ || progress.task.empty()) return;
  next_draw_ = now + 150ms;
  drawn_ = true;
  std::string amount = amount_done(progress);
  if (progress.total > 0 && progress.done > task_first_.done) {
    const double seconds = std::chrono::duration<double>(now - task_start_).count();
    amount += ", " + time_left(seconds * (progress.total - progress.done) / (progress.done - task_first_.done));
  }
  std::fputs(fmt::format("\r{}: {}\x1b[K", progress.task, amount).c_str(), stderr);
}

}  // namespace lastmove::cli
