"""The web page, in Chromium."""

import contextlib
import os
import shutil
import unittest

from playwright.sync_api import expect, sync_playwright
from program import server

expect.set_options(timeout=60_000)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        cls.address = f"http://127.0.0.1:{stack.enter_context(server())}/"
        program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
        cls.browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=program)

    def setUp(self):
        self.page = self.open(self.address)
        self.verdict = self.page.locator("#verdict")
        expect(self.verdict).to_contain_text("From 12 stones on, B wins, whoever starts.")

    def open(self, address, **options):
        page = self.browser.new_page(**options)
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(self.address) or faults.append(sent.url))
        self.addCleanup(lambda: self.assertEqual(faults, []))
        self.addCleanup(page.close)
        page.goto(address)
        return page

    def view(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel", name=name)

    def example(self, name):
        self.page.get_by_role("button", name="Example games").click()
        self.page.get_by_role("dialog").get_by_text(name, exact=True).click()

    def test_the_stones_study_from_the_form(self):
        expect(self.view("Strategy and proof")).to_contain_text("and so on for ever")
        self.page.get_by_role("button", name="Add a player").click()
        for seat, amounts in enumerate(("1, 6", "2, 5", "3, 4"), 1):
            self.page.get_by_label(f"Amounts that player {seat}").fill(amounts)
        self.page.get_by_label("Name of player 3").fill("Cy")
        expect(self.verdict).to_contain_text("From 22 stones on, Cy loses")

    def test_the_coin_puzzle_and_a_guess(self):
        self.example("coins")
        expect(self.verdict).to_contain_text("loses exactly when both piles are even")
        expect(self.view("Strategy and proof")).to_contain_text("lowers m + n")
        panel = self.view("Check a guess")
        for guess, verdict in [
            ("m = n", "smallest counterexample is m = 0 and n = 2"),
            ("even(m) and even(n)", "is true"),
        ]:
            self.page.get_by_label("The starter loses exactly when").fill(guess)
            self.page.keyboard.press("Enter")
            expect(panel).to_contain_text(verdict)

    def test_a_summarised_proof_is_written_out(self):
        self.example("exam")
        expect(self.verdict).to_contain_text("wins with their first move")
        panel = self.view("Strategy and proof")
        expect(panel).to_contain_text("This is a summary")
        panel.get_by_role("button", name="Write out every case").click()
        expect(panel).to_contain_text("122")
        expect(panel).not_to_contain_text("This is a summary")
        expect(panel.get_by_role("heading", name="Table")).to_be_visible()

    def test_an_error_is_shown_at_its_place_and_mended(self):
        self.page.fill("#rules", "# <img src=x onerror=alert(1)> 🙂\ntake 1-3")
        expect(self.page.locator("#backdrop mark")).to_have_text("1-3")
        expect(self.page.locator("#reading")).to_contain_text("write 1..3")
        self.page.fill("#rules", "take 1..3")
        expect(self.page.locator("#reading")).to_contain_text("A player may take 1 to 3.")
        expect(self.verdict).to_contain_text("any multiple of 4")
        expect(self.page.locator("main img")).to_have_count(0)

    def test_a_cell_is_explained_by_keyboard(self):
        self.page.get_by_label("0, A starts: loss", exact=True).focus()
        for key in ["ArrowDown", *["ArrowRight"] * 5, "Enter"]:
            self.page.keyboard.press(key)
        expect(self.page.locator(".explanation")).to_contain_text("B can take 2, leaving 3.")
        lit = self.page.locator(".reached").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
        self.assertEqual(lit, ["2, A starts: win", "3, A starts: loss"])

    def test_a_game_is_played_to_its_end(self):
        panel = self.view("Play")
        expect(panel.locator(".stone")).to_have_count(11)
        panel.get_by_label("Or type a move").fill("2")
        self.page.keyboard.press("Enter")
        expect(panel).to_contain_text("No move of A's leads from 11 to 9")
        panel.locator(".stone").last.click()
        for move in ("take 1, leaving 6", "take 1, leaving 2"):
            panel.get_by_role("button", name=move).click()
        expect(panel).to_contain_text("You threw the win away at move 1")
        panel.get_by_role("button", name="Undo").click()
        expect(panel.locator(".stone")).to_have_count(3)

    def test_a_family_has_a_slider_and_a_link_that_reopens_on_a_phone(self):
        self.example("stones-family")
        expect(self.verdict).to_contain_text("From 240 stones on, B wins")
        self.page.get_by_label("Slider for k").press("ArrowRight")
        expect(self.verdict).to_contain_text("From 122 stones on, A wins")
        expect(self.view("Whole family")).to_contain_text("4*k - 4")
        phone = self.open(self.page.url, viewport={"width": 360, "height": 700}, color_scheme="dark")
        expect(phone.locator("#verdict")).to_contain_text("From 122 stones on, A wins")
        expect(phone.locator("#panel-family svg")).to_have_count(2)
        self.assertLessEqual(phone.evaluate("document.documentElement.scrollWidth"), 360)

    def test_a_link_of_format_1_opens(self):
        page = self.open(self.address + "#v=1&rules=take+1..k&view=proof&set=k%3D6")
        expect(page.locator("#panel-proof")).to_contain_text("any multiple of 7")

    def test_downloads(self):
        for name, start in [("Download the report", b"<!doctype"), ("for a spreadsheet", b"PK"), ("as CSV", b"n,A,B")]:
            with self.page.expect_download() as download:
                self.page.get_by_role("button", name=name).click()
            self.assertTrue(download.value.path().read_bytes().startswith(start))
