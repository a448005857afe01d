/- A remainder by a modulus that is not a constant is told from that of the first pile, which is close to it. -/

def wrapped (a m : Int) : Int := a % m

theorem by_remainder (x m : Int) : ∃ r, x % m = r ∧ (∀ y, y % m = wrapped (r + (y - x)) m) ∧ (∃ q, x - r = m * q) ∧
    (0 < m → 0 ≤ r ∧ r < m ∧ (0 ≤ x → x = r ∨ x = r + m ∨ r + 2 * m ≤ x)) := by
  refine ⟨x % m, rfl, fun y => ?_, ⟨x / m, by have := Int.emod_add_mul_ediv x m; omega⟩, fun positive => ?_⟩
  · rw [wrapped, Int.emod_add_emod]; congr 1; omega
  · refine ⟨Int.emod_nonneg x (by omega), Int.emod_lt_of_pos x positive, fun size => ?_⟩
    have := Int.emod_add_mul_ediv x m
    have := Int.ediv_nonneg size (Int.le_of_lt positive)
    obtain turns | turns | turns : x / m = 0 ∨ x / m = 1 ∨ 2 ≤ x / m := by omega
    · grind
    · grind
    · have := Int.mul_le_mul_of_nonneg_left turns (Int.le_of_lt positive); omega

/-- A divisor of the modulus leaves the same remainder from both. -/
theorem same_remainder {x r m : Int} (turns : ∃ q, x - r = m * q) (d : Int) (divides : m % d = 0) : (x - r) % d = 0 :=
  Int.emod_eq_zero_of_dvd (Int.dvd_trans (Int.dvd_of_emod_eq_zero divides) turns)

theorem wrapped_cases {a m w : Int} (is : wrapped a m = w) :
    (0 ≤ a ∧ a < m ∧ w = a) ∨ (-m ≤ a ∧ a < 0 ∧ w = a + m) ∨ (m ≤ a ∧ a < 2 * m ∧ w = a - m) ∨
    (-2 * m ≤ a ∧ a < -m ∧ w = a + 2 * m) ∨ (2 * m ≤ a ∧ a < 3 * m ∧ w = a - 2 * m) ∨
    ((a < -2 * m ∨ 3 * m ≤ a) ∧ (0 < m → 0 ≤ w ∧ w < m)) := by
  have lands (j : Int) : 0 ≤ a + j * m → a + j * m < m → w = a + j * m := fun low high => by
    rw [← is, wrapped, ← Int.emod_eq_of_lt low high, Int.add_mul_emod_self_right]
  have : 0 < m → 0 ≤ w ∧ w < m := fun positive =>
    is ▸ ⟨Int.emod_nonneg a (by omega), Int.emod_lt_of_pos a positive⟩
  have := lands 0; have := lands 1; have := lands (-1); have := lands 2; have := lands (-2)
  clear lands is
  decide_sums

/-- One case for each number of times that a remainder can wrap round. -/
macro "unwrap" : tactic => `(tactic| repeat' (
  fail_if_success fail_if_success rewrite [wrapped]  -- stops where there is none
  generalize is : wrapped _ _ = w at *
  have cases := wrapped_cases is
  clear is
  rcases cases with ⟨_, _, is⟩ | ⟨_, _, is⟩ | ⟨_, _, is⟩ | ⟨_, _, is⟩ | ⟨_, _, is⟩ | ⟨_, _⟩ <;>
    first | (exfalso; omega) | subst is | skip))

/-- Works out the tests of a parameter's remainder, from what is known of it. -/
macro "drop_other_cases" k:term : tactic => `(tactic| try simp (disch := omega) only [
  fun m r => @eq_true ($k % m = r), fun m r => @eq_false ($k % m = r), and_true, true_and, and_false, false_and, or_false, false_or])
