/- What repeats from some size on is true of every size, once the sizes below that have been worked out. -/

def UpTo (test : Int → Prop) (bound : Nat) : Prop := ∀ n : Nat, n < bound → test n

theorem UpTo.zero {test : Int → Prop} : UpTo test 0 := nofun

theorem UpTo.from {test : Int → Prop} [DecidablePred test] {bound : Nat} (first : Nat)
    (worked_out : (List.range (bound - first)).all fun i => test (Int.ofNat (Nat.add first i)))
    (known : UpTo test first) : UpTo test bound := by
  intro n below
  by_cases early : n < first
  · exact known n early
  · have := List.all_eq_true.1 worked_out (n - first) (List.mem_range.2 (by omega))
    rw [show Nat.add first (n - first) = n from Nat.add_sub_of_le (by omega)] at this
    exact of_decide_eq_true this

theorem UpTo.always {test : Int → Prop} {bound : Nat} (known : UpTo test bound) (period : Int)
    (fits : 0 < period ∧ period ≤ bound) (repeats : ∀ n : Int, bound ≤ n → test (n - period) → test n) :
    ∀ n : Int, 0 ≤ n → test n := by
  suffices ∀ n : Nat, test n from fun n size => Int.toNat_of_nonneg size ▸ this n.toNat
  intro n
  induction n using Nat.strongRecOn with | _ n smaller =>
  by_cases old : n < bound
  · exact known n old
  · apply repeats n (by omega)
    rw [show n - period = (n - period).toNat by omega]
    exact smaller _ (by omega)

/-- Shows two conditions of the same shape to be equivalent, test by test. -/
macro "test_by_test" : tactic => `(tactic| repeat' first
  | with_reducible exact Iff.rfl | with_reducible apply or_congr
  | (with_reducible refine iff_of_false (a := _ ∧ _) ?_ ?_) <;> omega | with_reducible apply and_congr
  | with_reducible apply not_congr | with_reducible apply iff_congr | with_reducible apply imp_congr
  | omega | (refine Eq.to_iff (congrArg (Nat.testBit _ · = true) ?_); omega))

/-- The rules look the same one period earlier. -/
structure Repeats (s : Player) (p : Position) : Prop where
  covered : Covered (earlier p)
  ending : ending s (earlier p) = ending s p
  legal : ∀ c, Legal s (earlier p) c ↔ Legal s p c
  after : ∀ c, Legal s p c → after s (earlier p) c = earlier (after s p c) ∧ settled ≤ rank (after s p c)

theorem Repeats.can_move (repeats : Repeats s p) (aim : Choice → Prop) : CanMove s (earlier p) aim ↔ CanMove s p aim := by
  simp only [CanMove, repeats.legal]
