#include "cli/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/source.hpp"
#include "lastmove/lastmove.hpp"

namespace lastmove::cli {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_to_read(const std::string& name) {
  throw Error(tr("I cannot read {file}: {reason}.", name, std::generic_category().message(errno)));
}

[[noreturn]] void fail_to_write(const std::string& name) {
  throw Error(tr("I cannot write {file}: {reason}.", name, std::generic_category().message(errno)));
}

/// Stops just past the limit, so that an endless input is refused at once.
std::string read_limited(std::FILE* file, const std::string& name, std::size_t limit) {
  std::string text(limit + 1, '\0');
  text.resize(file != nullptr ? std::fread(text.data(), 1, text.size(), file) : 0);
  if (file == nullptr || std::ferror(file) != 0) fail_to_read(name);
  return text;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  if (path == "-") return read_limited(stdin, tr("standard input"), limit);
  return read_limited(File(std::fopen(path.c_str(), "rb"), &std::fclose).get(), path, limit);
}

std::string read_game(const std::string& game) {
  std::error_code ignored;
  const bool exists = fs::exists(game, ignored);
  std::vector<std::string> names;
  for (const Example& example : examples()) {
    if (example.name == game && !fs::is_regular_file(game, ignored)) return example.rules;
    names.push_back(example.name);
  }
  const bool one_word = game.find_first_of(" \n;,") == std::string::npos;
  if (exists || game == "-" || game.ends_with(".game") ||
      (one_word && (game.ends_with(".txt") || game.starts_with('/')))) {
    return read_file(game, limits::kRulesBytes);
  }
  if (const std::string meant = nearest_word(game, names); one_word && !meant.empty()) {
    throw Error(tr("There is no file or example called `{game}`.", game), tr("Did you mean `{word}`?", meant));
  }
  return game;
}

Destination::Destination(const std::string& path) : name_(path.empty() || path == "-" ? tr("standard output") : path) {
  if (path.empty() || path == "-") return;
  std::error_code ignored;
  const bool exists = fs::exists(path, ignored);
  if (exists && !fs::is_regular_file(path, ignored)) {  // a device or a pipe cannot be replaced
    file_.reset(std::fopen(path.c_str(), "wb"));
  } else {
    target_ = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored).string() : path;
    draft_ = fmt::format("{}.{}.part", target_, getpid());
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
  }
  if (!file_) fail_to_write(name_);
  if (exists && !draft_.empty()) fs::permissions(draft_, fs::status(target_, ignored).permissions(), ignored);
}

Destination::~Destination() {
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void Destination::write(std::string_view text) {
  std::FILE* file = file_ ? file_.get() : stdout;
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0) fail_to_write(name_);
}

void Destination::finish() {
  if (draft_.empty()) return;
  if (fsync(fileno(file_.get())) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail_to_write(name_);
  draft_.clear();
}

void write_result(const std::string& path, std::string_view text) {
  Destination destination(path);
  destination.write(text);
  destination.finish();
}

}  // namespace lastmove::cli
