// The files of examples/, built in. Each opens with a line of explanation and a line of credit.

#include "api/internal.hpp"
#include "base/embedded.hpp"
#include "base/split.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kComment = "# ";

/// tools/messages.py gathers each comment as a message.
std::string with_comments_translated(std::string_view rules) {
  std::string text;
  for (const std::string_view line : split(rules.substr(0, rules.size() - 1), '\n')) {
    const std::size_t mark = line.find(kComment);
    const std::size_t start = mark == std::string_view::npos ? line.size() : mark + kComment.size();
    text += fmt::format("{}{}\n", line.substr(0, start), translated(line.substr(start)));
  }
  return text;
}

/// tools/messages.py gathers each file's name as a message too.
std::string title_of_example(const std::string& name) {
  const std::string file = name + ".game";
  return translated(file) == file ? name : translated(file);
}

}  // namespace

std::vector<Example> examples_in(std::string_view folder) {
  std::vector<Example> all;
  for (const auto& [path, bytes] : embedded_files()) {
    const std::size_t slash = path.rfind('/');
    if (path.substr(0, slash) != folder) continue;
    const std::string rules = with_comments_translated(bytes);
    const auto line_after = [&](std::string_view marker, std::size_t from) {
      const std::size_t start = rules.find(marker, from) + marker.size();
      return rules.substr(start, rules.find('\n', start) - start);
    };
    const std::string name(path.substr(slash + 1, path.rfind('.') - slash - 1));
    all.push_back({name, line_after(kComment, 0), line_after(": ", rules.find('\n')), rules, title_of_example(name)});
  }
  std::ranges::sort(all, {}, &Example::name);
  return all;
}

std::vector<Example> examples() { return examples_in("examples"); }

std::vector<Example> examples(std::string_view lang) {
  const Reader::Use use(reader_of(lang));
  return examples();
}

}  // namespace lastmove
