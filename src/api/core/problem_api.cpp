// The public functions for a problem's text. Each part is answered from the rules that were read, as if they were
// typed.
#include "api/core/requests.hpp"
#include "queries/problems/problem_working.hpp"
#include "queries/problems/reading_checks.hpp"
#include "queries/ranges/family.hpp"

namespace lastmove {
namespace {

using QuestionKind = reading::Question::Kind;

/// The amounts that the winning moves take or add, or the sizes that they leave.
std::optional<std::vector<Number>> numbers_of(const PositionSolution& solution, QuestionKind kind) {
  if (kind < QuestionKind::Amount || solution.position.size() != 1 || !solution.moves_complete) return std::nullopt;
  std::vector<Number> numbers;
  for (const Position& next : solution.moves) {
    if (next.size() != 1) return std::nullopt;
    numbers.push_back(kind == QuestionKind::Left ? next[0] : abs(next[0] - solution.position[0]));
  }
  std::ranges::sort(numbers);
  return numbers;
}

class PartSolver {
 public:
  PartSolver(std::string_view text, const Options& options, ProblemWorking& work)
      : options_(options), budget_(options), work_(work) {
    work.problem = reading::read_problem(make_source(kRulesSource, text, options.encoding));
    for (const reading::Part& part : work.problem.parts) work.games.push_back(game_of(work.problem, part, budget_));
    work.sizes.resize(work.games.size());
    options_.encoding.clear();
  }

  ProblemSolution::Part solve_part(int index) {
    const reading::Part& part = work_.problem.parts[index];
    ProblemSolution::Part result{part.label, part.rules()};
    if (work_.games.size() > 1) options_.time = budget_.seconds_for();
    if (asks_for_numbers(part.question)) {
      result.solution = sizes_for(index, result.answer);
    } else if (part.has_start) {
      result.answer = numbers_of(result.solution.emplace<PositionSolution>(prove_at(result.rules, "", options_)),
                                 part.question.kind);
    } else {
      result.solution = solve(result.rules, options_);
    }
    return result;
  }

 private:
  Sizes sizes_for(int index, std::optional<std::vector<Number>>& answer) {
    const reading::Part& part = work_.problem.parts[index];
    const Request request = read_request(part.rules(), options_, budget_);
    require_values(*request.game, request.bindings);
    const auto instance = std::make_shared<const Instance>(checked_instance(request, budget_));
    require_depth(*instance, part.question.span);
    std::optional<SizesWorking>& found = work_.sizes[index];
    try {
      found = find_sizes_asked(instance, part.question, budget_);
    } catch (const Error& error) {
      throw reading::with_rules_so_far(error, part);
    }
    Sizes sizes{answer_for(budget_, found.has_value())};
    for (const reading::Range& range : part.question.ranges) sizes.columns.push_back(range.name);
    if (!found) return sizes;
    sizes.status = Status::Proved;
    sizes.positions = found->values;
    answer = found->answer;
    return sizes;
  }

  Options options_;
  Budget budget_;
  ProblemWorking& work_;
};

}  // namespace

std::optional<std::string> language_of_problem(std::string_view text, const Options& options) {
  const Reader::Use use(reader_of(options.lang));
  const auto source = guarded([&] { return problem_source(text, options.encoding); });
  return source ? std::optional(reading::language_of(source)) : std::nullopt;
}

ProblemSolution solve_problem(std::string_view text, const Options& options) {
  Options worded = options;
  if (worded.lang.empty()) worded.lang = reading::language_of(make_source(kRulesSource, text, options.encoding));
  return answered(worded, [&] {
    const auto work = std::make_shared<ProblemWorking>();
    PartSolver solver(text, worded, *work);
    ProblemSolution result;
    for (int index = 0; index < count(work->games); ++index) {
      const ProblemSolution::Part& part = result.parts.emplace_back(solver.solve_part(index));
      const Answer& answer = *std::visit([](const Answer& each) { return &each; }, part.solution);
      if (!result.stopped_by) result.stopped_by = answer.stopped_by;
      if (index == 0) result.warnings = answer.warnings;
      if (part.answer) result.answers.push_back(*part.answer);
    }
    if (result.answers.size() < result.parts.size()) result.answers.clear();
    result.rules = result.parts[0].rules;
    for (const auto& [span, how] : work->problem.sentences) {
      if (how == reading::Problem::Reading::Story) result.skipped.push_back(reading::quoted(span));
    }
    result.working = work;
    return result;
  });
}

}  // namespace lastmove
