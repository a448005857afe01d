#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace lastmove::cli {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) { return isatty(descriptor) == 1 && environment("TERM") != "dumb"; }

}  // namespace

Style style_for(bool to_standard_output) {
  Style style;
  winsize size{};
  if (to_standard_output && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.width = size.ws_col;
  style.colour = to_standard_output && is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
  return style;
}

void tell(std::string_view kind, std::string_view text) {
  std::fputs(fmt::format("{}: {}\n", kind, text).c_str(), stderr);
}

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
  if (on_terminal_ && now >= next_draw_ && !progress.task.empty()) {
    next_draw_ = now + 150ms;
    drawn_ = true;
    const double share = progress.total > 0 ? std::clamp(progress.done / progress.total, 0.0, 1.0) : 0;
    std::string amount = progress.total > 0 ? fmt::format("[{:<20}] {:.0f}%",
                                                          std::string(static_cast<int>(20 * share), '#'), 100 * share)
                                            : fmt::format("{:.0f} so far", progress.done);
    if (progress.total > 0 && progress.done > task_first_.done) {
      const double left = std::chrono::duration<double>(now - task_start_).count() * (progress.total - progress.done) /
                          (progress.done - task_first_.done);
      amount += left < 120 ? fmt::format(", {:.0f} s left", left)
                           : (left < 7200 ? fmt::format(", {:.0f} min left", left / 60)
                                          : fmt::format(", {:.1f} h left", left / 3600));
    }
    std::fputs(fmt::format("\r{}: {}\x1b[K", progress.task, amount).c_str(), stderr);
  }
}

}  // namespace lastmove::cli
