"""What is on the screen stays there, and fits it."""

from page.browser import PHONE, PageTest
from playwright.sync_api import expect

TOP = "part => Math.round(part.getBoundingClientRect().top)"


class Layout(PageTest):
    def test_a_phone_opens_on_the_answer_and_has_one_line_of_tabs(self):
        for locale in ("en-GB", "ru-RU"):
            page = self.open(options={"locale": locale, **PHONE})
            expect(self.verdict.locator(".headline")).to_be_in_viewport(ratio=1)
            self.assertEqual(len({tab.evaluate(TOP) for tab in page.get_by_role("tab").all()}), 1)
            self.assert_fits()

    def test_the_rules_box_stays_put_while_it_is_typed_in(self):
        for options in ({}, PHONE):
            box = self.open(options=options).locator("#rules")
            box.click()
            top = box.evaluate(TOP)
            for rules, said in [
                ("take 1, 2 vs 1 vs 3", "take turns, in that"),
                ("take 1 from", "Problem"),
                ("1..3", "1 to 3"),
            ]:
                box.fill(rules)
                expect(self.page.locator("#reading")).to_contain_text(said)
                self.assertEqual(box.evaluate(TOP), top)

    def test_the_moves_stay_put_when_the_answer_arrives(self):
        page = self.open("take 1, 2", PHONE, view="play", start="10")
        expect(self.verdict).to_contain_text("Proved")
        hint = page.get_by_role("button", name="Hint")
        hint.focus()
        top = hint.evaluate(TOP)
        self.verdict.evaluate("answer => answer.append(answer.cloneNode(true).textContent)")
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        self.assertAlmostEqual(hint.evaluate(TOP), top, delta=1)

    def test_a_proofs_table_fits_a_phone(self):
        is_in_view = "cells => cells.every((cell) => cell.getBoundingClientRect().right <= innerWidth)"
        for rules, view, button in [
            ("piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1", "proof", None),
            ("take 1, k vs 2", "family", "Prove it for every k"),
        ]:
            page = self.open(rules, PHONE, view=view)
            if button:
                self.press(button)
            expect(page.locator(f"#panel-{view} .proof .list").first).to_be_visible()
            self.assertTrue(page.locator(f"#panel-{view} .proof .list td").evaluate_all(is_in_view))
            self.assert_fits()
