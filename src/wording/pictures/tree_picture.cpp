// A strategy tree, from left to right, with a column for each move and a row for each line of play.

#include "base/unicode.hpp"
#include "wording/phrases/words.hpp"
#include "wording/pictures/pictures.hpp"
#include "wording/positions/tree_text.hpp"

namespace lastmove {
namespace {

constexpr int kMostTwigsDrawn = 400;
constexpr int kMostMovesDrawn = 30;
constexpr double kTwigRow = 26;
constexpr double kTwigHeight = 20;
constexpr double kTwigGap = 44;
constexpr double kTwigText = 12;
constexpr double kLetterWidth = 0.64 * kTwigText;

/// The middle of each twig, in rows. A parent stands halfway between its first and its last child.
std::vector<double> rows_of(const std::vector<Twig>& twigs) {
  std::vector<double> rows(twigs.size());
  double leaves = 0;
  for (int i = 0; i < count(twigs); ++i) {
    if (i + 1 == count(twigs) || twigs[i + 1].parent != i) rows[i] = leaves++;
  }
  std::vector<std::optional<double>> last_child(twigs.size());
  for (int i = count(twigs) - 1; i >= 0; --i) {
    if (last_child[i]) rows[i] = (rows[i + 1] + *last_child[i]) / 2;
    if (i > 0 && !last_child[twigs[i].parent]) last_child[twigs[i].parent] = rows[i];
  }
  return rows;
}

}  // namespace

std::optional<Drawing> draw_tree(const PositionWorking& work) {
  if (work.tree.empty()) return std::nullopt;
  const Instance& instance = work.instance;
  const std::vector<Twig> twigs = twigs_of(work.tree);
  const int moves = std::ranges::max(twigs, {}, &Twig::moves).moves;
  if (count(twigs) > kMostTwigsDrawn || moves > kMostMovesDrawn) return std::nullopt;
  std::vector<std::string> labels;
  double width = 0;
  for (const Twig& twig : twigs) {
    labels.push_back(position_words(instance, work.tree[twig.node].state) + (twig.is_repeat ? " ↑" : ""));
    width = std::max(width, kLetterWidth * (display_width(labels.back()) + 2));
  }
  const int winner = winner_of(work);
  Figure figure = figure_for(tr("How {player} wins", instance.seats[winner].name), *instance.game, instance.bindings);
  const std::vector<double> rows = rows_of(twigs);
  const double top = figure.take(kTwigRow * (std::ranges::max(rows) + 2.5)) + kTwigRow / 2;
  const auto left_of_column = [&](int column) { return Figure::kMargin + column * (width + kTwigGap); };
  for (int column = 1; column <= moves; ++column) {
    figure.add(Label{{left_of_column(column) + width / 2, top},
                     instance.seats[(work.mover + column - 1) % 2].name,
                     kTwigText,
                     Label::Anchor::Middle,
                     kSoftInk});
  }
  for (int i = 0; i < count(twigs); ++i) {
    const Point at{left_of_column(twigs[i].moves), top + kTwigRow * (rows[i] + 1)};
    const Colour fill = work.tree[twigs[i].node].next.empty() ? kPalette[0] : kRule;
    if (i > 0) figure.add(Path{{{at.x - kTwigGap, top + kTwigRow * (rows[twigs[i].parent] + 1)}, at}, 1.2, kSoftInk});
    figure.add(Rectangle{{at.x, at.y - kTwigHeight / 2}, width, kTwigHeight, fill});
    figure.add(Label{
        {at.x + width / 2, at.y}, labels[i], kTwigText, Label::Anchor::Middle, fill == kRule ? kInk : ink_on(fill)});
  }
  figure.note(sentences({tr("Each column holds what that player leaves. In a blue position the game is over."),
                         std::ranges::any_of(twigs, &Twig::is_repeat) ? tr("From ↑, play goes on as above.") : ""}));
  Drawing drawing = std::move(figure).finish();
  drawing.width = std::max(drawing.width, left_of_column(moves) + width + Figure::kMargin);
  return drawing;
}

}  // namespace lastmove
