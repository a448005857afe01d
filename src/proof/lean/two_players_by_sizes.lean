/-- The formula says what the rules make of the formula one move on. -/
def Follows (s : Player) (p : Position) : Prop :=
  Losing s p ↔ ending s p = some s ∨
    (ending s p = none ∧ (misere → CanMove s p fun _ => True) ∧ ¬CanMove s p fun c => Losing s.next (after s p c))

theorem by_recurrence (lowers : ∀ s p, Covered p → Descends s p) (follows : ∀ s p, Covered p → Follows s p) :
    Theorem := by
  refine by_induction fun s p covered => ?_
  have no_draws : ∀ s p, ¬Drawn s p := fun _ _ => id
  have : slack = 0 := rfl
  have ⟨floor, lowers⟩ := lowers s p covered
  have follows := follows s p covered
  constructor <;> grind [Follows, FitsTheEnds, NoEscape, HasWin, HasDraw, HasMove, Winning, CanMove, Lowers, Legal.going]
