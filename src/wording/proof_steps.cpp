// The proof of a theorem. Every step written here is an obligation that was decided.
#include "proof/kernel/estimates.hpp"
#include "wording/condition_words.hpp"
#include "wording/theorem_text.hpp"
#include "wording/value_text.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

using Aim = Reply::Aim;

void write_induction(Document& document, const Theorem& theorem) {
  const std::string rank = formula(theorem.rank.value);
  document.step(
      tr("At every position, the loser named above is the one that the rules give from the losers one move ahead: the "
         "mover escapes if any move allows it, and the tie rule picks among such moves."));
  document.step(theorem.instance->has_ends()
                    ? tr("Every move either ends the game or lowers {rank}, which is never below zero while play goes "
                         "on. So, by induction on it, the loser is named rightly everywhere.",
                         rank)
                    : tr("Every move lowers {rank}, which is never below zero while play goes on. So, by induction on "
                         "it, the loser is named rightly everywhere.",
                         rank));
}

/// All that the proof uses about sets such as the primes.
void write_estimates(Document& document, const Theorem& theorem) {
  const Estimates estimates(theorem);
  for (const Expr& set : estimated_sets(*theorem.instance)) {
    if (set->op == Op::Divisors) {
      document.say(
          tr("Of {set}, the proof uses only this: a divisor is the number itself or at most half of it, and whatever "
             "divides a divisor divides the number.",
             formula(set)));
    } else if (set->op == Op::Digits) {
      document.say(
          tr("Of {set}, the proof uses only this: the last digit is the remainder by 10, and any other is at most 9, "
             "and at most a tenth of the number.",
             formula(set)));
    } else if (is_closed(set)) {
      document.say(
          tr("Of {set}, the proof uses only this: its members up to {size} are {members}; and any larger one, divided "
             "by {modulus}, leaves {remainders}.",
             formula(set), estimates.exact_to(), number_list(estimates.small_members(set), Joint::And).text,
             estimates.modulus(), number_list(estimates.remainders(set), Joint::Or).text));
    }
  }
}

void write_how_automata_decide(Document& document, const Theorem& theorem) {
  document.say(
      tr("Each step was decided for all sizes at once, by finite automata that read the digits of the numbers: the "
         "automaton of the positions that would break the step accepts nothing."));
  const auto is_about_pairs = [](const Statement& statement) {
    return statement.shape == Statement::Shape::BeattyPairs;
  };
  if (std::ranges::any_of(theorem.statements, is_about_pairs))
    document.say(tr("The rounded multiples were read as digits by a theorem of Fraenkel (1982)."));
  document.tip(
      tr("`prove --certificate FOLDER` writes the steps for Walnut to check, and `--certificate FILE.mona` for MONA."));
}

/// For two players.
class ProofWriter {
 public:
  ProofWriter(Document& document, const Theorem& theorem)
      : document_(document),
        theorem_(theorem),
        instance_(*theorem.instance),
        movers_(instance_.kind.movers),
        draws_(theorem.has_draws()) {}

  /// Returns false if some cases were summarised.
  bool write() {
    names();
    if (theorem_.system == nullptr) write_estimates(document_, theorem_);
    exits();
    replies(Aim::Win,
            instance_.misere
                ? tr("From a hot position, either there is no move, which wins, or some move leaves a cold one.")
                : tr("From a hot position, some move leaves a cold one."));
    if (draws_)
      replies(Aim::Draw, tr("From a drawn position no move leaves a cold one, so nobody can force a win; and some move "
                            "keeps the draw."));
    document_.step(why_it_ends());
    if (!theorem_.idle_moves.empty()) idle_move(theorem_.idle_moves[0]);
    document_.say(
        tr("So a player who starts hot keeps handing the rival cold positions, and never gets one. The game ends, and "
           "the rival loses."));
    return whole_;
  }

 private:
  /// Each line with its mover.
  using Lines = std::vector<std::pair<int, Cells>>;

  [[nodiscard]] const Move& move(int mover, int index) const { return instance_.seats[mover].simple_moves[index]; }

  void add_table(Cells headings, Lines lines) {
    if (movers_ > 1) headings.insert(headings.begin(), tr("Player"));
    std::vector<Cells> rows{std::move(headings)};
    for (auto& [mover, line] : lines) {
      if (movers_ > 1) line.insert(line.begin(), instance_.seats[mover].name);
      rows.push_back(std::move(line));
    }
    document_.table(rows);
  }

  void names() {
    document_.say(sentences(
        {draws_ ? tr("Call a position cold if the theorem says that the player to move loses it, drawn if it says so, "
                     "and hot otherwise.")
                : tr("Call a position cold if the theorem says that the player to move loses it, and hot otherwise."),
         instance_.has_ends() ? tr("Where an end condition stops the game, these names agree with who has won. The "
                                   "steps are about the other positions.")
                              : ""}));
  }

  [[nodiscard]] Lines exit_lines() const {
    Lines lines;
    for (const auto& [mover, index, afterwards, witness] : theorem_.exits) {
      if (afterwards->op == Op::False) continue;
      const std::string phrase = move_phrase(instance_, move(mover, index), {});
      lines.emplace_back(
          mover,
          Cells{move(mover, index).loops.empty() ? phrase : tr("{move}, for any choice that the rules allow", phrase),
                afterwards->op == Op::True ? tr("every position is hot") : condition_words(instance_, afterwards)});
    }
    return lines;
  }

  void exits() {
    std::size_t moves = 0;
    for (int mover = 0; mover < movers_; ++mover) moves += instance_.seats[mover].simple_moves.size();
    const bool all_explained = theorem_.exits.size() == moves;
    whole_ = whole_ && all_explained;
    const std::string claim = instance_.misere
                                  ? tr("From a cold position, there is always a move, and every move leaves a hot one")
                                  : tr("From a cold position, every move leaves a hot one");
    if (theorem_.system != nullptr) return document_.step(claim + ".");
    Lines lines = exit_lines();
    if (!all_explained)
      return document_.step(
          sentences({claim + ".", tr("This was checked for each move, against each case of the theorem.")}));
    if (lines.empty()) return document_.step(sentences({claim + ".", tr("In fact no cold position has a move.")}));
    document_.step(claim + ":");
    add_table({tr("Move"), tr("Afterwards")}, std::move(lines));
  }

  [[nodiscard]] std::string wherever_it_works(Aim aim) const {
    if (aim == Aim::Draw) return tr("it is legal, and leaves a drawn position");
    return theorem_.rank.every_move_lowers
               ? tr("it is legal, and leaves a cold position")
               : tr("it is legal, leaves a cold position, and makes the progress of step 3");
  }

  void replies(Aim aim, const std::string& claim) {
    if (theorem_.system != nullptr) return aim == Aim::Win ? document_.step(claim) : document_.say(claim);
    Lines lines;
    for (int mover = 0; mover < movers_; ++mover) {
      for (const Reply& reply : theorem_.replies[mover]) {
        if (reply.aim != aim) continue;
        const std::string when = reply.when ? condition_words(instance_, reply.when) : wherever_it_works(aim);
        whole_ = whole_ && reply.when;
        lines.emplace_back(mover, Cells{move_phrase(instance_, move(mover, reply.move), reply.choices), when});
      }
    }
    const bool too_many = lines.size() > kMostLines;
    whole_ = whole_ && !too_many;
    std::string how = tr("These cover every case:");
    if (lines.empty()) how = tr("In fact no such position has a move.");
    if (too_many) how = tr("It takes {number} cases.", lines.size());
    aim == Aim::Win ? document_.step(sentences({claim, how})) : document_.say(sentences({claim, how}));
    if (!lines.empty() && !too_many) add_table({tr("Play"), tr("When")}, std::move(lines));
  }

  [[nodiscard]] std::string why_it_ends() const {
    const std::string rank = formula(theorem_.rank.value);
    if (theorem_.rank.every_move_lowers) {
      return instance_.has_ends()
                 ? tr("The game ends: every move either ends the game or lowers {rank}, which is never below zero "
                      "while play goes on.",
                      rank)
                 : tr("The game ends: every move lowers {rank}, which is never below zero while play goes on.", rank);
    }
    return instance_.has_ends()
               ? tr("From a hot position the game ends: a move from step 2, together with any answer to it, either "
                    "ends the game or lowers {rank}, which is never below zero while play goes on.",
                    rank)
               : tr("From a hot position the game ends: a move from step 2, together with any answer to it, lowers "
                    "{rank}, which is never below zero while play goes on.",
                    rank);
  }

  /// A move that keeps the win may not be good enough, and a reader who tries one should be told why.
  void idle_move(const IdleMove& idle) {
    std::vector<std::string> values;
    std::vector<Expr> known;
    for (const Number& value : idle.witness) known.push_back(constant(value));
    for (int slot = 0; slot < instance_.width; ++slot)
      values.push_back(formula(make(Op::Equal, {instance_.slot(slot), known[slot]})));
    document_.say(
        tr("At {position}, {player} could also {move}, and leave a cold position. That is not the strategy: it does "
           "not lower {rank} enough for step 3.",
           joined(values, Joint::And), movers_ > 1 ? instance_.seats[idle.mover].name : tr("a player"),
           move_phrase(instance_, move(idle.mover, idle.move), {known.begin() + instance_.width, known.end()}),
           formula(theorem_.rank.value)));
  }

  Document& document_;
  const Theorem& theorem_;
  const Instance& instance_;
  int movers_;
  bool draws_;
  bool whole_ = true;
};

}  // namespace

void write_proof(Document& document, const Proved<Theorem>& theorem) {
  document.section(Topic::Proof);
  bool is_whole = false;
  if (!theorem->grundy.empty()) {
    write_proof_of_values(document, *theorem);
  } else if (!theorem->instance->kind.two_players) {
    write_induction(document, *theorem);
  } else {
    is_whole = ProofWriter(document, *theorem).write();
  }
  if (theorem->system != nullptr) return write_how_automata_decide(document, *theorem);
  if (is_whole) return;
  document.say(tr("This is a summary, which does not write out every case. Each was checked by machine."));
  document.tip(tr("`prove --certificate FILE` writes them all, for another solver to check."));
}

}  // namespace lastmove
