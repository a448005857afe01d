// An automaton, with its states round an oval and its arrows bent to their left, so that two opposite ones part.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "automata/automaton.hpp"
#include "base/unicode.hpp"
#include "wording/phrases/words.hpp"
#include "wording/pictures/pictures.hpp"
#include "wording/proofs/digit_text.hpp"

namespace lastmove {
namespace {

constexpr int kMostStatesDrawn = 14;
constexpr int kMostArrowsDrawn = 40;
constexpr std::size_t kMostColumnsOnAnArrow = 12;
constexpr double kStateRadius = 16;
constexpr double kArrowText = 11;
constexpr int kCurveSteps = 40;

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
double length_of(Point a) { return std::hypot(a.x, a.y); }
Point unit(Point a) { return a * (1 / length_of(a)); }
Point left_of(Point a) { return {a.y, -a.x}; }

bool can_be_drawn(const Automaton& automaton) {
  if (automaton.states() > kMostStatesDrawn) return false;
  const std::vector<Arrow> arrows = arrows_of(automaton);
  return arrows.size() <= kMostArrowsDrawn &&
         std::ranges::all_of(arrows, [](const Arrow& arrow) { return arrow.columns.size() <= kMostColumnsOnAnArrow; });
}

class AutomatonPicture {
 public:
  AutomatonPicture(Figure& figure, const Automaton& automaton) : figure_(figure), automaton_(automaton) {
    constexpr double kRoomForLoops = 100;
    const double states = automaton.states();
    half_ = {std::min(45 * states, 250.0), states <= 2 ? 0 : std::min(28 * states, 230.0)};
    centre_ = {Figure::kWidth / 2, figure.take(2 * (half_.y + kRoomForLoops)) + half_.y + kRoomForLoops};
  }

  void draw() {
    const std::vector<Arrow> arrows = arrows_of(automaton_);
    for (const Arrow& arrow : arrows) draw_curve(curve_of(arrow));
    draw_curve({place(0) - Point{55, 0}, place(0) - Point{kStateRadius + 2, 0}});
    figure_.add(Label{place(0) - Point{60, 0}, tr("start"), kArrowText, Label::Anchor::End});
    for (const Arrow& arrow : arrows) draw_label(arrow, label_place(arrow, arrows));
    for (int state = 0; state < automaton_.states(); ++state) {
      const Colour fill = automaton_.accepting[state] ? kPalette[0] : kPaper;
      figure_.add(Marker{place(state), kStateRadius});
      figure_.add(Marker{place(state), kStateRadius - 1.5, 0, fill});
      figure_.add(Label{place(state), std::to_string(state + 1), 13, Label::Anchor::Middle,
                        fill == kPaper ? kInk : ink_on(fill)});
    }
  }

 private:
  [[nodiscard]] Point outwards(int state) const {
    const double angle = 2 * std::numbers::pi * state / automaton_.states();
    return {-std::cos(angle), -std::sin(angle)};
  }

  [[nodiscard]] Point place(int state) const {
    return centre_ + Point{outwards(state).x * half_.x, outwards(state).y * half_.y};
  }

  /// The first state's loop must leave room for the start.
  [[nodiscard]] Point loop_direction(int state) const { return state == 0 ? unit({-0.4, -1}) : outwards(state); }

  /// A cubic Bézier curve, without what the states cover.
  [[nodiscard]] std::vector<Point> curve_of(const Arrow& arrow) const {
    const Point from = place(arrow.from);
    const Point to = place(arrow.to);
    const Point out = loop_direction(arrow.from);
    const bool loops = arrow.from == arrow.to;
    const Point bend = loops ? Point() : left_of(unit(to - from)) * 26;
    const Point first = loops ? from + out * 68 + left_of(out) * 42 : from + (to - from) * (1.0 / 3) + bend;
    const Point second = loops ? from + out * 68 - left_of(out) * 42 : from + (to - from) * (2.0 / 3) + bend;
    std::vector<Point> points;
    for (int step = 0; step <= 3 * kCurveSteps; ++step) {
      const double t = step / (3.0 * kCurveSteps);
      const double s = 1 - t;
      const Point point = from * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + to * (t * t * t);
      if (std::min(length_of(point - from), length_of(point - to)) > kStateRadius) points.push_back(point);
    }
    return points;
  }

  void draw_curve(const std::vector<Point>& points) {
    const Point tip = points.back();
    const Point back = unit(points[points.size() - 2] - tip) * 9;
    figure_.add(Path{points, 1.2, kSoftInk});
    figure_.add(Path{{tip + back + left_of(back) * 0.45, tip, tip + back - left_of(back) * 0.45}, 1.6, kSoftInk});
  }

  /// Beyond a loop; or where the arrow is furthest from the others, so that the label cannot be taken for theirs.
  [[nodiscard]] Point label_place(const Arrow& arrow, const std::vector<Arrow>& arrows) const {
    constexpr double kAmpleRoom = 30;
    const std::vector<Point> curve = curve_of(arrow);
    if (arrow.from == arrow.to) return curve[curve.size() / 2] + loop_direction(arrow.from) * 14;
    std::vector<Point> others;
    for (const Arrow& other : arrows) {
      if (&other != &arrow) std::ranges::copy(curve_of(other), std::back_inserter(others));
    }
    const auto merit = [&](Point point) {
      double room = kAmpleRoom;
      for (const Point other : others) room = std::min(room, length_of(point - other));
      return std::pair(room, -length_of(point - curve[curve.size() / 2]));
    };
    return std::ranges::max(std::span(curve).subspan(curve.size() / 6, curve.size() * 2 / 3), {}, merit);
  }

  void draw_label(const Arrow& arrow, Point middle) {
    constexpr std::size_t kColumnsOnALine = 3;
    const std::vector<Word>& columns = arrow.columns;
    const double line_height = kArrowText + 3;
    const std::size_t later_lines = (columns.size() - 1) / kColumnsOnALine;
    Point at = middle - Point{0, line_height * static_cast<double>(later_lines) / 2};
    for (std::size_t first = 0; first < columns.size(); first += kColumnsOnALine, at.y += line_height) {
      const auto line = std::span(columns).subspan(first, std::min(kColumnsOnALine, columns.size() - first));
      const std::string text = column_list({line.begin(), line.end()});
      const double width = 0.62 * kArrowText * display_width(text) + 4;
      figure_.add(Rectangle{at - Point{width / 2, line_height / 2}, width, line_height, kPaper});
      figure_.add(Label{at, text, kArrowText, Label::Anchor::Middle});
    }
  }

  Figure& figure_;
  const Automaton& automaton_;
  Point half_;  // of the oval's width and height
  Point centre_;
};

}  // namespace

std::optional<Drawing> draw_automata(const Theorem& theorem) {
  if (!theorem.is_about_digits()) return std::nullopt;
  const Instance& instance = *theorem.instance;
  Figure figure = figure_for(tr("The theorem as an automaton"), *instance.game, instance.bindings);
  bool has_drawn = false;
  for (int mover = 0; mover < (theorem.goes_round() ? 1 : count(theorem.formulas)); ++mover) {
    for (int formula = 0; formula < count(theorem.formulas[mover]); ++formula) {
      const auto& automaton = theorem.formulas[mover][formula]->automaton;
      if (!automaton) continue;
      if (!can_be_drawn(*automaton)) return std::nullopt;
      figure.note(tr("{result} exactly when the digits lead from the start to a filled state.",
                     formula_subject(instance, mover, formula)));
      AutomatonPicture(figure, *automaton).draw();
      has_drawn = true;
    }
  }
  if (theorem.goes_round()) figure.note(going_round_words(instance));
  figure.note(sentences({trn("Read the digits of {names} from the left, and follow the arrows.",
                             "Read the digits of {names} from the left, a column at a time. An arrow gives the {count} "
                             "digits of a column, in that order.",
                             instance.width, joined(instance.names, Joint::And)),
                         system_words(*theorem.system)}));
  return has_drawn ? std::optional(std::move(figure).finish()) : std::nullopt;
}

}  // namespace lastmove
