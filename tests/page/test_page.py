"""The page's views."""

import io
import re

import openpyxl
from page.browser import PHONE, PageTest
from PIL import Image
from playwright.sync_api import expect


class Views(PageTest):
    def setUp(self):
        self.open()
        expect(self.verdict).to_contain_text("From 12 stones on, B wins, whoever starts.")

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
        expect(self.page.locator(".explanation")).to_contain_text("First move: take 2, leaving 3.")
        lit = self.page.locator(".reached").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
        self.assertEqual(lit, ["2, A starts: win", "3, A starts: loss"])

    def test_a_family_has_a_slider_and_a_link_that_reopens_on_a_phone(self):
        self.example("stones-family")
        expect(self.verdict).to_contain_text("From 240 stones on, B wins")
        self.page.get_by_label("Slider for k").press("ArrowRight")
        expect(self.verdict).to_contain_text("From 122 stones on, A wins")
        expect(self.view("Whole family")).to_contain_text("4*k - 4")
        phone = self.visit(self.page.url, viewport={"width": 360, "height": 700}, color_scheme="dark")
        expect(phone.locator("#verdict")).to_contain_text("From 122 stones on, A wins")
        expect(phone.locator("#panel-family svg")).to_have_count(2)
        self.assertLessEqual(phone.evaluate("document.documentElement.scrollWidth"), 360)

    def test_a_link_of_format_1_opens(self):
        page = self.visit(self.address + "#v=1&rules=take+1..k&view=proof&set=k%3D6")
        expect(page.locator("#panel-proof")).to_contain_text("any multiple of 7")

    def test_one_position_is_asked_about_as_people_write_it(self):
        reply = self.page.locator("#reply")
        for typed, said in [
            ("2,011", "At 2011, with A to move, A loses"),
            ("10^100", "(101 digits), with A to move, A loses"),
        ]:
            self.enter("Ask about one position", typed)
            expect(reply).to_contain_text(said)
        self.example("kayles")
        expect(self.verdict).to_contain_text("Grundy values repeat every 12")  # until then, the box is the last game's
        self.enter("Ask about one position", "3, 4, 5")
        expect(reply).to_contain_text("The heaps have Grundy values 3, 1 and 4")

    def test_an_exam_has_a_tree_and_a_range_of_starts(self):
        self.open("piles a, b; +1, *2; win if a + b >= 77", at="7, 34")
        self.press("Show the strategy tree")
        expect(self.page.locator("#reply .strategy-tree")).to_contain_text("A: move to (8, 34)")
        expect(self.page.locator("#reply svg")).to_have_count(1)
        self.enter("Ask about one position", "7, 1..69")
        expect(self.page.locator("#reply")).to_contain_text("wins with their second, whatever B does: b is 31 or 34")

    def test_a_guess_in_words_is_understood_or_the_words_are_shown(self):
        self.open("take 1..3", view="guess")
        panel = self.page.locator("#panel-guess")
        self.enter("The starter loses exactly when", "multiple of 4")
        expect(panel).to_contain_text("The claim is true")
        self.enter("The starter loses exactly when", "you can split it in fours")
        expect(panel.locator(".fault")).to_contain_text("phrases like those above")
        for phrase in panel.locator(".phrases button").all():
            phrase.click()
            self.page.keyboard.press("Enter")
            expect(panel.locator(".claim")).to_be_visible()

    def test_a_guess_about_a_race_leaves_out_finished_games(self):
        panel = self.open("add 1..10; win if n >= 100", view="guess", guess="n mod 11 = 1").locator("#panel-guess")
        expect(panel).to_contain_text("The claim is true")
        panel.get_by_label("Leave out the starts").uncheck()
        expect(panel).to_contain_text("counterexample is n = 101")

    def test_only_a_proof_that_can_work_is_offered(self):
        self.example("stones-many")
        panel = self.view("Whole family")
        expect(panel.locator("svg")).to_have_count(2)
        expect(panel.get_by_role("button", name="Prove it")).to_have_count(0)

    def test_a_theorem_states_what_was_fixed_and_can_be_asked_for_again(self):
        self.open("take a, b", view="family", set=["a=2", "b=1"])
        self.press("Prove it for every a")
        expect(self.page.locator("#panel-family p:has(+ div .theorem)")).to_have_text("Here b = 1.")
        expect(self.page.get_by_role("button", name="Prove it for every a", exact=True)).to_be_visible()

    def test_no_view_gives_advice_about_the_command_line(self):
        advice = re.compile(r"--[a-z]|\b(solve|prove|find|table|sweep|plot) (command|shows|without|gives|still)")
        self.example("nim")
        expect(self.verdict).to_contain_text("xor")
        self.press("Example games")
        expect(self.page.get_by_role("dialog")).to_contain_text("for p players")
        expect(self.page.locator("body")).not_to_contain_text(advice, use_inner_text=True)
        for rules in (
            "k = 5",
            "piles a = 3",
            "piles 3",
            "take 1 if win",
            "param k = 3",
            "take 1; require n < 5; win if n > 9",
        ):
            self.open(rules)
            expect(self.page.locator("#reading .fault")).to_be_visible()
            expect(self.page.locator("body")).not_to_contain_text(advice, use_inner_text=True)

    def test_downloads_are_named_after_the_game(self):
        name, report = self.download("Download the report")
        self.assertEqual((name, report[:9]), ("take-1-4-vs-2-3-report.html", b"<!doctype"))
        self.example("stones-four")
        expect(self.verdict).to_contain_text("From 207 stones on")
        name, table = self.download("Table as CSV")
        self.assertEqual(name, "stones-four-table.csv")
        self.assertTrue(table.startswith(b"n,A,B,C,D") and b"\n215,D,D,D,D" in table)
        sheet = openpyxl.load_workbook(io.BytesIO(self.download("Table for a spreadsheet")[1]))["Table"]
        self.assertEqual(sheet["A1"].value, "Key: Each cell names the loser.")
        self.assertGreater(sheet.max_column, 215)

    def test_a_proof_for_lean_is_offered_only_where_there_is_one(self):
        self.view("Strategy and proof")
        name, proof = self.download("Download a proof for Lean to check")
        self.assertEqual(name, "take-1-4-vs-2-3-proof.lean")
        self.assertIn(b"theorem proved : Theorem", proof)
        self.example("wythoff")
        panel = self.view("Strategy and proof")
        expect(panel).to_contain_text("Beatty")
        expect(panel.locator(".lean")).to_have_attribute("aria-busy", "false")
        expect(panel.locator(".lean button")).to_have_count(0)

    def test_the_answers_own_headline_is_proved_as_a_guess(self):
        for rules in ("take 1, 4 vs 2, 3", "take 1, 3, 4"):
            self.open(rules, view="guess")
            self.enter("The starter loses exactly when", self.verdict.locator(".headline").first.text_content())
            expect(self.page.locator("#panel-guess")).to_contain_text("The claim is true")

    def test_a_start_among_the_rules_is_answered(self):
        page = self.open("21 stones; take 1, 3, 4")
        expect(page.locator("#reply")).to_contain_text("At 21, with A to move, A loses")
        expect(self.verdict).to_contain_text("divided by 7")

    def test_the_report_has_what_the_page_shows(self):
        self.example("stones-family")
        expect(self.verdict).to_contain_text("From 240 stones on")
        self.assertIn(b"<h1>A takes 1 or k", self.download("Download the report")[1])
        self.page.fill("#rules", "take 1..k")
        self.view("Whole family")
        self.press("Prove it for every k")
        expect(self.page.locator("#panel-family .theorem")).to_be_visible()
        report = self.download("Download the report")[1]
        self.assertIn(b"<h1>A study of", report)
        self.assertIn(b"and every k", report)

    def test_two_downloads_at_once_both_arrive(self):
        names = []
        self.page.on("download", lambda file: names.append(file.suggested_filename))
        self.page.locator("#keeping button").evaluate_all("buttons => [1, 3].forEach((i) => buttons[i].click())")
        while len(names) < 2:
            self.page.wait_for_event("download")
        self.assertEqual(sorted(name.split("-")[-1] for name in names), ["report.html", "table.csv"])

    def test_a_downloaded_table_reaches_a_late_pattern(self):
        self.open("take 1; take 2 if n > 70000")
        self.assertIn(b"\n70010,", self.download("Table as CSV")[1])

    def test_a_picture_stays_readable_on_a_phone_and_downloads(self):
        self.open("players Anne_Marie_Antoinette_de_la_Tour, Вова; 1, 4 vs 2, 3", PHONE, view="picture")
        self.assertGreater(self.page.locator(".picture svg").bounding_box()["width"], 700)
        self.assert_fits()
        lefts = self.page.locator(".picture text").evaluate_all("labels => labels.map(label => label.getBBox().x)")
        self.assertGreaterEqual(min(lefts), 0)
        image = Image.open(io.BytesIO(self.download("Download as PNG")[1])).convert("RGB")
        self.assertIn((0xB8, 0x4A, 0x00), [colour for _, colour in image.getcolors(1 << 24)])
        self.assertTrue(self.download("Download as SVG")[1].startswith(b"<svg"))
        self.assertTrue(self.download("Table as CSV")[1].startswith("\ufeffn,".encode()))

    def test_a_worksheet_prints_alone_and_keeps_its_key_apart(self):
        panel = self.view("Worksheet")
        expect(panel.locator(".blank")).to_have_count(32)
        expect(panel).to_contain_text(re.compile(r"Worksheet: who wins\?\s*Name: _"))
        expect(panel).not_to_contain_text("B wins")
        self.assertNotIn(b"B wins", self.download("Download")[1])
        panel.get_by_label("What to print").select_option("key")
        expect(panel).to_contain_text("At 11, with A to move, A wins.")
        self.page.emulate_media(media="print")
        expect(self.verdict).to_be_hidden()
        expect(self.page.locator("#game")).to_be_hidden()
        expect(panel.locator(".key")).to_be_visible()
