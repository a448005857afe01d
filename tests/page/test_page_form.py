"""The form, and the founding problems from it to their proofs, each in its own language."""

from page.browser import PageTest
from playwright.sync_api import expect


class Form(PageTest):
    def rules_are(self, text):
        expect(self.page.locator("#rules")).to_have_value(text)

    def test_the_stones_study_in_russian(self):
        page = self.open(options={"locale": "ru-RU"})
        for box, amounts in zip(page.locator(".amounts").all(), ("1 или 4", "от 2 до 3"), strict=True):
            box.fill(amounts)
        page.locator(".name").last.fill("Вася")
        self.rules_are("игроки A, Вася\nвзять 1, 4 против 2..3")
        expect(self.verdict).to_contain_text("12 камней")
        expect(self.verdict).to_contain_text("Вася выигрывает")
        page.locator("#tab-proof").click()
        expect(page.locator(".why-it-goes-on-for-ever li")).to_have_count(4)
        expect(page.locator(".why-it-goes-on-for-ever")).to_contain_text("4 камней")

    def test_the_coin_puzzle_in_italian(self):
        page = self.open(options={"locale": "it-IT"})
        page.locator("#fields select").nth(0).select_option("2")
        page.locator("#fields select").nth(1).select_option("coins")
        page.locator("#fields [type=checkbox]").first.check()
        page.locator(".amounts").fill("1")
        for _ in range(2):
            page.locator(".quiet").click()
        page.locator(".player select").nth(3).select_option("all")
        page.locator(".player select").nth(4).select_option("across")
        self.rules_are(
            "mucchi m, n\noggetti monete\ntogli 1 da qualsiasi\ntogli 1 da tutti\nmossa qualsiasi -= 1, altro += 1"
        )
        expect(self.verdict).to_contain_text("entrambi i mucchi sono pari")
        page.locator("#tab-proof").click()
        expect(page.locator("#panel-proof .proof h2")).to_have_text("Dimostrazione")
        expect(page.locator("#panel-proof .proof")).to_contain_text("m + n")

    def test_the_switch_changes_the_language_and_nothing_else(self):
        page = self.open("take 1..3", view="play", start="21")
        self.press("take 1, leaving 20")
        expect(page.locator(".log li")).to_have_count(2)
        page.get_by_label("Language").select_option(label="Русский")
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        expect(page.locator(".log li").last).to_have_text("A: взять 1, оставив 20.")
        expect(page.locator("#language")).to_be_focused()
        page.go_back()
        expect(page.locator("html")).to_have_attribute("lang", "en")
        expect(page.locator("#language")).to_have_value("en")
        page.go_forward()
        expect(page.locator("html")).to_have_attribute("lang", "ru")

    def test_every_example_has_its_name_and_its_rules_in_the_pages_language(self):
        for locale, title, rules in [
            ("ru-RU", "Игра Баше", "взять 1..10"),
            ("it-IT", "Il gioco di Bachet", "togli 1..10"),
        ]:
            page = self.open(options={"locale": locale})
            page.locator("#open-gallery").click()
            page.get_by_text(title, exact=True).click()
            self.rules_are(rules)
            expect(self.verdict).to_contain_text("11")

    def test_examples_that_the_form_can_hold_fill_it_in(self):
        page = self.open()
        for name, amounts in [
            ("exam", "1"),
            ("last-match", "1..3"),
            ("race", "1..10"),
            ("stones-three", "1, 6"),
            ("half", "1..n/2"),
            ("stones-family", "1, k"),
        ]:
            self.example(name)
            expect(page.locator(".amounts").first).to_have_value(amounts)
            expect(page.locator("#form-note")).to_be_hidden()
        page.locator(".amounts").first.fill("3, k")
        self.rules_are("take 3, k vs 2, k - 1\nrequire k >= 3")

    def test_takes_come_down_to_an_exact_target(self):
        page = self.open("take 1, 2")
        page.get_by_label("The game ends when").select_option("down to")
        page.get_by_label("Target", exact=True).fill("5")
        self.rules_are("take 1, 2\nrequire n >= 5\nwin if n = 5")
        page.get_by_label("The game ends when").select_option(">=")
        expect(page.locator("#fields .mistake")).to_contain_text("No move can reach")

    def test_typed_rules_come_back_after_the_form_is_touched(self):
        page = self.open()
        page.fill("#rules", "take 1 if n > 3")
        expect(page.locator("#form-note")).to_be_visible()
        page.get_by_label("Whoever moves last loses").check()
        self.rules_are("take 1, 4 vs 2, 3\nmisere")
        self.press("Bring back the rules that I typed")
        self.rules_are("take 1 if n > 3")

    def test_a_race_to_a_target(self):
        page = self.open("take 1")
        page.get_by_label("Kind of move").select_option("add")
        self.press("Add a move")
        page.get_by_label("Kind of move").last.select_option("multiply")
        page.get_by_label("The game ends when").select_option(">=")
        page.get_by_label("Target", exact=True).fill("29")
        self.rules_are("add 1\nmove n *= 2\nwin if n >= 29")
        expect(self.verdict).to_contain_text("B wins with their first move, whatever A does: n is 14.")
        page.get_by_label("Whoever moves last loses").check()
        page.get_by_label("The game ends when").select_option("up to")
        self.rules_are("add 1\nmove n *= 2\nrequire n <= 29\nlose if n = 29")
        page.get_by_label("Target", exact=True).fill("10.5")
        expect(page.locator(".mistake")).to_have_text("Write a whole number.")
        page.get_by_label("Target", exact=True).fill("1 000")
        page.get_by_label("Amounts").first.fill("1-3 or 5…7")
        self.rules_are("add 1..3, 5..7\nmove n *= 2\nrequire n <= 1000\nlose if n = 1000")

    def test_it_reads_back_what_it_wrote(self):
        page = self.open()
        page.get_by_label("Amounts that player 1").fill("1 or 4")
        page.get_by_label("Name of player 1").fill("Player 1")
        expect(self.verdict).to_contain_text("From 12 stones on")
        page.reload()
        expect(page.get_by_label("Name of player 1")).to_have_value("Player 1")
        self.press("Add a player")
        self.rules_are("players Player_1, B, C\ntake 1, 4 vs 2, 3 vs 2, 3")
        for rules in (
            "piles m, n\nA: add 1, 2 to all\nA: move m //= t for t in 2, 3\nB: move any *= 2\nlose if max(m, n) >= 9",
            "things sweets\nplayers A, B, C\ntake 1..k, squares\nmisere",
        ):
            self.open(rules)
            for _ in ("on", "off"):
                self.page.get_by_label("Whoever moves last loses").click()
            self.rules_are(rules)

    def test_rules_that_it_cannot_hold_are_not_shown_as_if_it_could(self):
        page = self.open()
        for rules in (
            "take 1 if n > 3",
            "take 1; pass",
            "take 1; win if n = 5; misere",
            "A: take 1",
            "take 1 vs 2; players 3",
        ):
            page.fill("#rules", rules)
            expect(page.locator("#form-note")).to_be_visible()
            page.fill("#rules", "1, 2 vs 3")
            expect(page.locator("#form-note")).to_be_hidden()

    def test_names_are_accepted_and_mistakes_are_told_at_their_field(self):
        page = self.open("take 1 vs 2 vs 3")
        for seat, name in enumerate(("Max", "Anne-Marie", "O’Neil"), 1):
            page.get_by_label(f"Name of player {seat}").fill(name)
        expect(page.locator("#reading")).to_contain_text("Max, Anne-Marie and O'Neil take turns")
        for label, text, said in [
            ("Amounts that player 2", "", "Write one or more numbers"),
            ("Amounts that player 2", "0", "An amount of 0 would change nothing"),
            ("Name of player 3", "Odd", "Choose another name"),
        ]:
            field = page.get_by_label(label)
            field.fill(text)
            expect(field.locator("..").locator(".mistake")).to_contain_text(said)
            expect(self.verdict).to_be_empty()
            page.get_by_label("Amounts that player 2").fill("2")

    def test_a_stroke_between_two_players_is_refused_and_the_link_keeps_its_text(self):
        expect(self.open("take 1,4 / 2,3").locator(".fault")).to_contain_text("vs")
        self.rules_are("take 1,4 / 2,3")
