def Winning (s : Player) (p : Position) : Prop := ¬Losing s p ∧ ¬Drawn s p

/- What each position must satisfy, looking at most one move ahead. -/

def FitsTheEnds (s : Player) (p : Position) : Prop :=
  ¬(Losing s p ∧ Drawn s p) ∧ (ending s p = none → 0 ≤ rank p) ∧
  (ending s p ≠ none → ¬Drawn s p ∧ (Losing s p ↔ ending s p = some s))

def NoEscape (s : Player) (p : Position) (c : Choice) : Prop :=
  (Losing s p → Winning s.next (after s p c) ∧ Lowers s p c (-slack)) ∧ (Drawn s p → ¬Losing s.next (after s p c))

def HasWin (s : Player) (p : Position) : Prop :=
  ending s p = none → Winning s p → (misere → CanMove s p fun _ => True) →
  CanMove s p fun c => Losing s.next (after s p c) ∧ Lowers s p c (slack + 1)

def HasDraw (s : Player) (p : Position) : Prop :=
  ending s p = none → Drawn s p → CanMove s p fun c => Drawn s.next (after s p c)

def HasMove (s : Player) (p : Position) : Prop :=
  ending s p = none → misere ∧ Losing s p → CanMove s p fun _ => True

structure Steps (s : Player) (p : Position) : Prop where
  ends : FitsTheEnds s p
  no_escape : ∀ c, Legal s p c → NoEscape s p c
  win : HasWin s p
  draw : HasDraw s p
  move : HasMove s p

theorem next_is_other : s.next = s ↔ False := by cases s <;> decide
theorem previous_is_next : s.previous = s.next := by cases s <;> rfl

/-- Offers these replies for the first goal, and turns to the next. -/
macro "reply_with" list:term : tactic =>
  `(tactic| (refine fun result => CanMove.among $list ?_; revert result; rotate_left))

macro "either_player" : tactic => `(tactic| try simp only [Legal, Lowers, ending, previous_is_next, ite_is,
  Option.some.injEq, next_is_other] at *)

section
variable (steps : ∀ s p, Covered p → Steps s p)
include steps

theorem wins_at_end (covered : Covered p) (over : ending s p ≠ none) (winning : Winning s p) : Wins s p := by
  have not_lost := mt ((steps s p covered).ends.2.2 over).2.2 winning.1
  apply Wins.ended
  match is : ending s p with
  | none => contradiction
  | some loser => cases s <;> cases loser <;> simp_all [Player.next]

theorem loses_if (covered : Covered p) (losing : Losing s p) (later : ∀ c, Legal s p c → Wins s.next (after s p c)) :
    Loses s p := by
  by_cases going : ending s p = none
  · exact .moves going (fun is => (steps s p covered).move going ⟨is, losing⟩) later
  · exact .ended (((steps s p covered).ends.2.2 going).2.1 losing)

/-- By induction on the rank: the winner's reply and any answer to it, taken together, lower it. -/
theorem wins_below (bound : Nat) : ∀ s p, Covered p → rank p < bound → Winning s p → Wins s p := by
  induction bound using Nat.strongRecOn with | _ bound smaller =>
  intro s p covered below winning
  by_cases going : ending s p = none
  case neg => exact wins_at_end steps covered going winning
  by_cases stuck : misere ∧ ¬CanMove s p fun _ => True
  case pos => exact .stuck going stuck.1 stuck.2
  have ⟨c, legal, losing, progress⟩ := (steps s p covered).win going winning (by grind)
  have between := legal.covered covered
  refine .move legal (loses_if steps between losing fun d answer => ?_)
  have ⟨again, kept⟩ := ((steps _ _ between).no_escape d answer).1 losing
  by_cases goes_on : ending s.next.next (after s.next (after s p c) d) = none
  case neg => exact wins_at_end steps (answer.covered between) goes_on again
  have := progress answer.going
  have := kept goes_on
  have := (steps s p covered).ends.2.1 going
  exact smaller (rank p).toNat (by omega) _ _ (answer.covered between) (by omega) again

theorem wins_of_winning (covered : Covered p) (winning : Winning s p) : Wins s p :=
  wins_below steps ((rank p).toNat + 1) s p covered (by omega) winning

theorem loses_of_losing (covered : Covered p) (losing : Losing s p) : Loses s p :=
  loses_if steps covered losing fun c legal =>
    wins_of_winning steps (legal.covered covered) (((steps s p covered).no_escape c legal).1 losing).1

/- The converse is by induction on the way in which the game is won or lost. -/
mutual
theorem winning_of_wins {s p} (covered : Covered p) : Wins s p → Winning s p
  | .ended over => by
    have := (steps s p covered).ends
    grind [FitsTheEnds, Winning, next_is_other]
  | .stuck going _ _ => by
    have := (steps s p covered).draw going
    have := (steps s p covered).move going
    grind [Winning, CanMove]
  | .move (c := c) legal lost => by
    have := losing_of_loses (legal.covered covered) lost
    have := (steps s p covered).no_escape c legal
    grind [NoEscape, Winning]

theorem losing_of_loses {s p} (covered : Covered p) : Loses s p → Losing s p
  | .ended over => by
    have := (steps s p covered).ends
    grind [FitsTheEnds]
  | .moves going _ later => by
    have : ∀ c, Legal s p c → Winning s.next (after s p c) :=
      fun c legal => winning_of_wins (legal.covered covered) (later c legal)
    have := (steps s p covered).win going
    have := (steps s p covered).draw going
    grind [Winning, CanMove]
end

theorem by_induction : Theorem := by
  intro s p covered
  have := winning_of_wins steps (s := s) covered
  have := losing_of_loses steps (s := s) covered
  have := wins_of_winning steps (s := s) covered
  have := loses_of_losing steps (s := s) covered
  have := (steps s p covered).ends.1
  grind [Draws, Winning]
end
