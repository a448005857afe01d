variable {s x : Player} {p : Position} {c : Choice}

theorem Legal.going (legal : Legal s p c) : ending s p = none := legal.1
theorem Legal.valid (legal : Legal s p c) : Valid (after s p c) := legal.2.2.1

/-- The move ends the game, or lowers the rank by at least this much. -/
def Lowers (s : Player) (p : Position) (c : Choice) (least : Int) : Prop :=
  ending s.next (after s p c) = none → rank (after s p c) + least ≤ rank p

/-- Play must end: the rank is not below zero, and every move lowers it. -/
def Descends (s : Player) (p : Position) : Prop :=
  (ending s p = none → 0 ≤ rank p) ∧ ∀ c, Legal s p c → Lowers s p c 1

@[congr] theorem CanMove.congr {aim other : Choice → Prop} (same : ∀ c, Legal s p c → (aim c ↔ other c)) :
    CanMove s p aim ↔ CanMove s p other :=
  exists_congr fun c => and_congr_right (same c)

theorem CanMove.among {aim : Choice → Prop} (list : List Choice) (found : ∃ c, c ∈ list ∧ Legal s p c ∧ aim c) :
    CanMove s p aim :=
  found.imp fun _ => And.right

theorem CanMove.iff_among {list : List Choice} (all : ∀ c, Legal s p c → c ∈ list) (aim : Choice → Prop) :
    CanMove s p aim ↔ ∃ c, c ∈ list ∧ Legal s p c ∧ aim c :=
  ⟨fun ⟨c, legal, met⟩ => ⟨c, all c legal, legal, met⟩, CanMove.among list⟩

theorem some_of_cons {list : List Choice} {test : Choice → Prop} :
    (∃ d, d ∈ c :: list ∧ test d) ↔ test c ∨ ∃ d, d ∈ list ∧ test d := by simp

theorem ite_is {α : Type} {test : Prop} [Decidable test] {a b value : α} :
    (if test then a else b) = value ↔ (test ∧ a = value) ∨ (¬test ∧ b = value) := by split <;> simp [*]

theorem remainder_is {a m r : Int} (within : 0 ≤ r ∧ r < m) : a % m = r ↔ m ∣ a - r := by
  rw [Int.dvd_iff_emod_eq_zero, ← Int.emod_eq_emod_iff_emod_sub_eq_zero, Int.emod_eq_of_lt within.1 within.2]

/-- Decides a statement of sums and of remainders by constants. -/
macro "decide_sums" : tactic =>
  `(tactic| grind -ring -linarith -order -ac -mbtc (splits := 1000000) (liaSteps := 100000000))

/-- Works out the remainders of numbers such as `3 * y + 1`. -/
macro "work_out_remainders" : tactic =>
  `(tactic| try simp +arith only [remainder_is, Int.one_dvd, Int.reduceLE, Int.reduceLT, and_true, true_and,
      and_false, false_and, or_true, true_or, or_false, false_or, not_true_eq_false, not_false_eq_true])
