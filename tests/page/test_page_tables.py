"""The page's table of results, and the marking of one's own."""

import openpyxl
from page.browser import PHONE, PageTest
from playwright.sync_api import expect
from program import ROOT, scratch_folder

COINS = "piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1"


class Results(PageTest):
    def test_far_cells_come_from_the_theorem(self):
        page = self.open(COINS, **{"from": ["500", "500"]})
        expect(page.get_by_label("502, 504, A starts: loss")).to_be_visible()
        self.assertIn(b"500,501,win", self.download("Table as CSV")[1])
        self.example("fibonacci-nim")
        expect(self.verdict).to_contain_text("is a Fibonacci number")
        self.enter("n from", "2,584")
        expect(page.get_by_label("2584, A starts: loss")).to_be_visible()

    def test_unknown_cells_have_a_reason(self):
        page = self.open("take squares", **{"from": str(10**30)})
        expect(page.locator("#panel-table .not-finished")).to_be_visible()
        expect(page.locator("#panel-table")).to_contain_text("A cell with ?")

    def test_kayles_has_its_moves_and_grundy_values(self):
        notes = self.open("octal 0.77").locator(".note")
        expect(notes.nth(0)).to_contain_text("(1,1)(1,1)(2,2)")
        expect(notes.nth(1)).to_contain_text("Grundy01231432")

    def test_far_cells_of_kayles_come_from_its_period(self):
        page = self.open("octal 0.77", **{"from": str(10**12)})
        expect(page.get_by_label(f"{10**12 + 1}, A starts: win")).to_be_visible()

    def test_a_cell_that_was_chosen_on_a_wider_screen_is_in_view_on_a_phone(self):
        expect(self.open(COINS, PHONE, cell="10,9 0").locator(".chosen")).to_have_accessible_name(
            "10, 9, A starts: win"
        )

    def test_a_thermograph_is_drawn_on_request(self):
        page = self.open("take 1, 4 vs 2, 3", at="2")
        page.get_by_role("button", name="Draw the thermograph").click()
        expect(page.locator("#reply svg")).to_contain_text("Its temperature is 1/2")

    def test_a_canonical_value_is_shown_on_request(self):
        page = self.open("take 1, 4 vs 2, 3", cell="5 0")
        value = page.get_by_text("The whole position is worth")
        expect(page.locator(".explanation")).to_contain_text("First move: take")
        expect(value).to_be_hidden()
        page.get_by_text("What the position is worth").click()
        expect(value).to_be_visible()

    def test_russian_names_are_told_apart(self):
        page = self.open("players Аня, Анна, Ваня; 1, 6 vs 2, 5 vs 3, 4", {"locale": "ru-RU", **PHONE})
        expect(page.locator(".board button").first).to_have_text("Аня")
        is_whole = "heads => heads.every((head) => head.scrollWidth <= head.clientWidth)"
        self.assertTrue(page.locator(".board th[scope=row]").evaluate_all(is_whole))

    def test_leads_teams_and_starts_of_many_heaps(self):
        expect(self.open("take 5, 7; score taken").locator(".note").nth(0)).to_contain_text("lead0000055")
        expect(
            self.open("take 1..3 vs 1..5 vs 1..3; misere; team A, C").get_by_label("2, C starts: loss", exact=True)
        ).to_be_visible()
        page = self.open("start n of 1; replace x, y with x + y if x + y <= 10")
        page.get_by_label("12, A starts: loss").click()
        expect(page.locator(".explanation .headline")).to_contain_text("At 12 heaps of 1")

    def test_the_right_arrow_goes_on_past_the_end_of_a_row(self):
        page = self.open("take 1, 4 vs 2, 3", PHONE)
        page.get_by_label("0, B starts: loss", exact=True).focus()
        for _ in range(13):
            page.keyboard.press("ArrowRight")
        expect(page.get_by_label("13, B starts: win")).to_be_focused()

    def test_long_names_and_large_sizes_fit_a_phone_and_a_tap_shows_its_reason(self):
        rules = "players Bartholomew_the_Younger, Barbara_Wolfeschlegel, Cy; take 1, 6 vs 2, 5 vs 3, 4"
        page = self.open(rules, PHONE, **{"from": "999990"})
        page.get_by_label("999991, Cy starts").click()
        expect(page.locator(".explanation .headline")).to_be_in_viewport()
        self.assert_fits()
        self.assertTrue(page.locator(".board").evaluate("board => board.scrollWidth <= board.clientWidth"))


class Marking(PageTest):
    def test_a_grid_is_filled_in_marked_and_kept(self):
        page = self.open("take 1, 4 vs 2, 3", view="mark")
        panel = page.locator("#panel-mark")
        for cell, presses in [("0, A", 2), ("9, A", 1), ("9, B", 1)]:
            panel.get_by_role("button", name=f"{cell} starts").first.click(click_count=presses)
        page.reload()
        expect(panel.locator(".board")).to_be_visible()
        self.press("Mark it")
        expect(panel).to_contain_text("1 of the 3 cells checked is wrong.")
        expect(panel.locator(".wrong")).to_have_accessible_name("9, A starts: +")
        expect(panel.locator(".moves")).to_contain_text("take 4, leaving 5")
        panel.locator(".wrong").click()
        expect(panel).not_to_contain_text("cells checked")
        page.get_by_label("Name of player 1").fill("Ann")
        expect(panel.get_by_role("button", name="9, Ann starts: −")).to_be_visible()

    def test_a_grid_has_only_positions_that_exist(self):
        expect(self.open("add 1..3; require n <= 10", view="mark").locator("#panel-mark .board button")).to_have_count(
            11
        )

    def test_grids_of_two_piles_and_of_three_players(self):
        for rules, marks in [
            (COINS, ["2,2 0:loss", "2,3 0:loss"]),
            ("1,6 vs 2,5 vs 3,4", ["0 0:0", "22 1:2", "23 2:1"]),
            ("players 3; take 1, 2; ties hostile", ["3 0:0-1-2", "0 0:0", "1 0:1"]),
        ]:
            panel = self.open(rules, view="mark", mark=marks).locator("#panel-mark")
            expect(panel.locator(".board")).to_be_visible()
            self.press("Mark it")
            expect(panel).to_contain_text(f"1 of the {len(marks)} cells checked is wrong.")
            expect(panel.locator(".wrong")).to_have_count(1)

    def test_a_table_is_pasted_or_opened(self):
        page = self.open("players Петя, Ваня; 1, 4 vs 2, 3", view="mark")
        panel = page.locator("#panel-mark")
        page.get_by_label("Or paste a table").fill("n 0 1 2\nначинает Петя  - + -")
        self.press("Mark the pasted table")
        expect(panel).to_contain_text("1 of the 3 cells checked is wrong.")
        folder = scratch_folder(self)
        (folder / "old.csv").write_bytes("n;0;1\r\nВаня;-;-\r\n".encode("cp1251"))
        page.get_by_label("Or open its file").set_input_files(folder / "old.csv")
        expect(panel).to_contain_text("not saved as UTF-8")
        page.get_by_label("The encoding").select_option("windows-1251")
        expect(panel).to_contain_text("No mistakes in the 2 cells")
        book = openpyxl.Workbook()
        for line in (["n", 0, 1, 2, 3], ["Петя", "-", "+", "+", "-"]):
            book.active.append(line)
        book.save(folder / "table.xlsx")
        page.get_by_label("Or open its file").set_input_files(folder / "table.xlsx")
        expect(panel).to_contain_text("No mistakes in the 4 cells")

    def test_a_workbook_that_libreoffice_saved(self):
        page = self.open("take 1, 4 vs 2, 3", view="mark")
        page.get_by_label("Or open its file").set_input_files(ROOT / "tests" / "saved" / "libreoffice.xlsx")
        expect(page.locator("#panel-mark")).to_contain_text("1 of the 30 cells checked is wrong")

    def paste(self, text):
        self.page.locator("#pasted").fill(text)
        self.page.locator("#pasted + .row button").click()
        return self.page.locator("#panel-mark")

    def test_a_mistake_below_an_empty_row_is_found(self):
        self.open("take 1, 2", view="mark")
        expect(self.paste("n result\n0 L\n1 W\n\n2 W\n3 W")).to_contain_text("1 of the 4 cells checked is wrong")

    def test_one_choice_says_what_the_marks_mean(self):
        page = self.open("take 1, 2", view="mark")
        panel = self.paste("n,0,1,2\ncold,yes,no,no")
        expect(panel.locator(".fault")).to_contain_text("Say what the marks mean")
        page.get_by_label("What the marks mean").select_option("loss")
        expect(panel).to_contain_text("No mistakes in the 3 cells")

    def test_the_pages_own_tables_pass(self):
        for rules, locale in [
            ("take 5, 7; score taken", "en-GB"),
            ("take 1, 3 vs 2; score taken", "ru-RU"),
            ("octal 0.77", "it-IT"),
            ("players Первый, Второй; 1, 4 vs 2, 3", "ru-RU"),
            ("players Аня, Боря, Вова; 1, 2", "ru-RU"),
        ]:
            page = self.open(rules, {"locale": locale})
            copied = page.locator(".board").evaluate(
                "board => (getSelection().selectAllChildren(board), String(getSelection()))"
            )
            page.locator("#tab-mark").click()
            expect(self.paste(copied).locator(".answer .headline")).to_be_visible()
            expect(page.locator("#panel-mark .your-table")).to_have_count(0)

    def test_players_named_by_their_places_and_each_of_many_mistakes_is_explained(self):
        marks = [f"{size} 1:loss" for size in range(8, 14)]
        panel = self.open("players Первый, Второй; 1, 4 vs 2, 3", view="mark", mark=marks).locator("#panel-mark")
        expect(panel.locator(".board")).to_be_visible()
        self.press("Mark it")
        expect(panel).to_contain_text("6 of the 6 cells checked are wrong")
        panel.locator(".mistake-found summary").last.click()
        expect(panel.locator(".mistake-found").last).to_contain_text("At 13, with Второй to move, Второй wins")
