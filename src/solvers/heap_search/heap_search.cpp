#include "solvers/heap_search/heap_search.hpp"

#include <set>

namespace lastmove {
namespace {

// With the room that growing arrays hold in reserve.
constexpr i64 kBytesOfABag = 64;
constexpr i64 kBytesOfAHeap = 8;
constexpr i64 kBytesOfAWay = 100;

bool reads_slot(const Move& move, int slot) {
  const auto reads = [&](const Expr& e) { return uses_slot(e, slot); };
  return reads(move.guard) || std::ranges::any_of(move.loops, reads) || std::ranges::any_of(move.next, reads);
}

}  // namespace

HeapSearch::HeapSearch(const Instance& instance, bool in_full, Budget& budget)
    : instance_(instance),
      budget_(budget),
      charge_(budget),
      in_full_(in_full),
      has_grundy_(in_full && !grundy_obstacle(instance)),
      turns_(instance, budget),
      line_charge_(budget) {
  for (int word = 0; word < kFirstPick && instance.kind.linked; ++word) {
    const auto reads_it = [&](const Seat& seat) {
      return std::ranges::any_of(seat.moves, [&](const Move& move) { return reads_slot(move, instance.width + word); });
    };
    if (std::ranges::any_of(instance.seats, reads_it)) words_read_.push_back(word);
  }
}

std::optional<HeapSearch::Sizes> HeapSearch::sizes_of(const std::vector<Number>& heaps) const {
  if (measures_of<Number>(heaps)[kStones] > std::numeric_limits<int>::max()) return std::nullopt;
  Sizes sizes;
  for (const Number& heap : heaps) {
    if (heap != 0 || turns_.keeps_empty()) sizes.push_back(static_cast<int>(heap.small()));
  }
  return sizes;
}

Interner::Key HeapSearch::key_of(const Sizes& heaps, int mover) {
  key_ = heaps;
  if (!instance_.two_alike()) key_.push_back(mover);
  return key_;
}

int HeapSearch::node_of(const Sizes& heaps, int mover) {
  const int node = nodes_.number_of(key_of(heaps, mover));
  if (node < count(marks_)) return node;
  marks_.push_back(Mark::New);
  if (in_full_) depths_.push_back(0);
  if (has_grundy_) grundy_.push_back(0);
  charge_.add(kBytesOfABag + kBytesOfAHeap * std::ssize(heaps));
  return node;
}

Verdict HeapSearch::verdict_at(int node, int mover) const {
  if (node < 0 || node >= count(marks_) || marks_[node] < Mark::Won) return {};
  Verdict verdict = Verdict::for_mover(instance_, mover, marks_[node] == Mark::Won);
  if (in_full_) verdict.depth = depths_[node];
  if (has_grundy_) verdict.grundy = grundy_[node];
  return verdict;
}

Verdict HeapSearch::recall(const std::vector<Number>& heaps, int mover) {
  const auto sizes = sizes_of(heaps);
  return sizes ? verdict_at(nodes_.known_number_of(key_of(*sizes, mover)), mover) : Verdict();
}

Verdict HeapSearch::solve(const std::vector<Number>& heaps, int mover) {
  const auto sizes = sizes_of(heaps);
  if (!sizes) throw OutOfBudget(Stop::Memory);
  for (const Frame& frame : std::exchange(line_, {})) marks_[frame.node] = Mark::New;
  options_.clear();
  const int root = node_of(*sizes, mover);
  if (marks_[root] == Mark::New) enter(root, mover);
  while (!line_.empty()) advance();
  return verdict_at(root, mover);
}

HeapSearch::Mark HeapSearch::good_for(int mover) const {
  return instance_.are_allies(mover, instance_.after(mover)) ? Mark::Won : Mark::Lost;
}

const std::vector<HeapSearch::Way>& HeapSearch::ways(const Sizes& picked, const Measures<i64>& position, int mover) {
  key_ = picked;
  key_.push_back(mover);
  for (const int word : words_read_) key_.push_back(static_cast<int>(position.at(word)));
  if (const int known = picks_.known_number_of(key_); known >= 0) return ways_[known];
  const Fields before(picked.begin(), picked.end());
  Measures<Number> exact;
  std::ranges::copy(position, exact.begin());
  std::set<Sizes> seen;
  std::vector<Way> found;
  for_each_replacement(instance_, before, exact, mover, budget_,
                       [&](const Fields& next, const Move& move, const Number&) {
                         if (measures_of<Number>(next)[kStones] > measures_of<Number>(before)[kStones])
                           throw MayNotEnd();
                         Sizes parts;
                         for (const Number& part : next) parts.push_back(static_cast<int>(part.small()));
                         charge_.add(kBytesOfAWay);
                         if (seen.insert(parts).second) found.push_back({std::move(parts), &move});
                         return true;
                       });
  charge_.add(kBytesOfAWay);
  picks_.number_of(key_);
  return ways_.emplace_back(std::move(found));
}

/// Lists the options, and leaves at once where they need no search.
void HeapSearch::enter(int node, int mover) {
  const Interner::Key key = nodes_[node];
  heaps_.assign(key.begin(), key.end() - (instance_.two_alike() ? 0 : 1));
  line_.push_back({node, mover, options_.size(), options_.size()});
  marks_[node] = Mark::Open;
  const End* end = instance_.has_ends()
                       ? ending_of(instance_, State::of_heaps(instance_, {heaps_.begin(), heaps_.end()}), mover)
                       : nullptr;
  const auto position = words_read_.empty() ? Measures<i64>() : measures_of<i64>(heaps_);
  const auto replace = [&](const Sizes& picked, HeapTurns<int>::Visit visit) {
    return std::ranges::all_of(ways(picked, position, mover),
                               [&](const Way& way) { return visit(way.parts, *way.move, 0); });
  };
  const Mark good = good_for(mover);
  const auto note = [&](const Sizes& next, const Move&, const Number&) {
    budget_.spend(10);
    options_.push_back(node_of(next, instance_.after(mover)));
    line_charge_.set(2 * static_cast<i64>(options_.size() * sizeof(int) + line_.size() * sizeof(Frame)));
    return in_full_ || marks_[options_.back()] != good;
  };
  if (end == nullptr && !turns_.for_each(heaps_, replace, note)) return leave(true);
  if (options_.size() == line_.back().first) leave(!instance_.are_allies(mover, loser_at_end(instance_, end, mover)));
}

void HeapSearch::advance() {
  Frame& frame = line_.back();
  const Mark good = good_for(frame.mover);
  for (; frame.next < options_.size(); ++frame.next) {
    const int option = options_[frame.next];
    if (marks_[option] == Mark::Open) throw MayNotEnd();
    if (marks_[option] == Mark::New) return enter(option, instance_.after(frame.mover));
    if (marks_[option] == good && !in_full_) return leave(true);
  }
  const auto is_good = [&](int option) { return marks_[option] == good; };
  const bool wins = in_full_ && std::ranges::any_of(std::span(options_).subspan(frame.first), is_good);
  if (in_full_) measure(frame, wins);
  leave(wins);
}

/// The winner hurries, and the loser delays.
void HeapSearch::measure(const Frame& frame, bool wins) {
  const auto options = std::span(options_).subspan(frame.first);
  int depth = wins ? std::numeric_limits<int>::max() : 0;
  std::vector<bool> reached(has_grundy_ ? options.size() + 1 : 0);
  for (const int option : options) {
    if (!wins) depth = std::max(depth, depths_[option]);
    if (marks_[option] == good_for(frame.mover)) depth = std::min(depth, depths_[option]);
    if (has_grundy_ && grundy_[option] < count(reached)) reached[grundy_[option]] = true;
  }
  depths_[frame.node] = depth + 1;
  while (has_grundy_ && reached[grundy_[frame.node]]) ++grundy_[frame.node];
}

void HeapSearch::leave(bool wins) {
  marks_[line_.back().node] = wins ? Mark::Won : Mark::Lost;
  options_.resize(line_.back().first);
  line_.pop_back();
}

}  // namespace lastmove
