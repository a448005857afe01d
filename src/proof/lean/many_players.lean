/-- The formulas say what the rules make of the formulas one move on. -/
def Follows (s : Player) (p : Position) : Prop :=
  ∀ x, Losing s p x ↔ Loser s p (fun c => Losing s.next (after s p c)) x

theorem Loser.congr {later other : Choice → Player → Prop} (same : ∀ c, Legal s p c → ∀ x, later c x ↔ other c x) :
    Loser s p later x ↔ Loser s p other x := by
  simp +contextual only [Loser, Chooses, same]

/-- Every move lowers the rank, so by induction on it only one table can be right. -/
theorem by_recurrence (lowers : ∀ s p, Covered p → Descends s p) (follows : ∀ s p, Covered p → Follows s p) :
    Theorem := by
  refine ⟨follows, fun table right => ?_⟩
  have step (s p) (covered : Covered p)
      (later : ∀ c, Legal s p c → ∀ x, table s.next (after s p c) x ↔ Losing s.next (after s p c) x) (x) :
      table s p x ↔ Losing s p x := by
    rw [right s p covered, follows s p covered, Loser.congr later]
  have below (bound : Nat) : ∀ s p, Covered p → (ending s p = none → rank p < bound) → ∀ x, table s p x ↔ Losing s p x := by
    induction bound using Nat.strongRecOn with | _ bound smaller =>
    refine fun s p covered within => step s p covered fun c legal => ?_
    have := within legal.going
    have := (lowers s p covered).1 legal.going
    refine smaller (rank p).toNat (by omega) _ _ (legal.covered covered) fun going => ?_
    have := (lowers s p covered).2 c legal going
    omega
  exact fun s p covered => below ((rank p).toNat + 1) s p covered (by omega)
