"""The page loses no work, and hides no state."""

from page.browser import PageTest
from playwright.sync_api import expect

FAMILY = "take 1, k vs 2, k - 1\nrequire k >= 3"
# Its verdict takes seconds on any machine.
SLOW = "octal 0.007"


class State(PageTest):
    def test_back_and_forward_bring_back_the_game_and_the_tab(self):
        page = self.open()
        page.fill("#rules", "take 2, 5, 7")
        self.example("coins")
        expect(self.verdict).to_contain_text("both piles are even")
        self.view("Picture")
        page.go_back()
        expect(page.locator("#panel-table .board")).to_be_visible()
        page.go_back()
        expect(page.locator("#rules")).to_have_value("take 2, 5, 7")
        expect(self.verdict).to_contain_text("repeat every 22")
        page.go_forward()
        page.go_forward()
        expect(page.locator("#panel-picture svg")).to_be_visible()
        expect(self.verdict).to_contain_text("both piles are even")

    def test_a_match_outlasts_a_reload_and_a_space_but_not_a_new_game(self):
        page = self.open("take 1, 4 vs 2, 3", view="play")
        self.press("take 4, leaving 7")
        log = page.locator(".log li")
        expect(log).to_have_count(2)
        page.reload()
        expect(log).to_have_count(2)
        log.first.evaluate("item => item.classList.add('old')")
        page.fill("#rules", "take 1,  4 vs 2, 3 ")
        expect(page.locator(".old")).to_have_count(0)
        expect(log).to_have_count(2)
        page.fill("#rules", "take 1, 2")
        expect(page.locator("#panel-play")).to_contain_text("Your move, as A, at 22.")
        expect(log).to_have_count(0)

    def test_a_link_holds_the_sizes_and_the_chosen_cell(self):
        self.open()
        self.enter("n from", "200")
        self.page.get_by_label("207, B starts").click()
        expect(self.page.locator(".explanation")).to_contain_text("At 207, with B to move")
        page = self.visit(self.page.url)
        expect(page.locator(".chosen")).to_have_accessible_name("207, B starts: win")
        expect(page.locator(".explanation")).to_contain_text("At 207, with B to move")

    def test_a_link_from_elsewhere_is_pasted_into_the_rules(self):
        page = self.open()
        page.fill("#rules", "http://127.0.0.1:8372/#v=1&rules=take+1..k&view=proof&set=k%3D6")
        expect(page.locator("#panel-proof")).to_contain_text("any multiple of 7")

    def test_the_last_answer_gives_way_to_work_that_can_be_stopped(self):
        page = self.open()
        expect(self.verdict).to_contain_text("Proved")
        page.fill("#rules", SLOW)
        expect(self.verdict).to_have_text("Working…Stop")
        self.verdict.get_by_role("button", name="Stop").click()
        expect(self.verdict).to_contain_text("Stopped, so the answer is unknown.")
        self.enter("Ask about one position", "3")
        expect(page.locator("#reply")).to_contain_text("A wins")
        self.verdict.get_by_role("button", name="Try again").click()
        expect(self.verdict).to_have_text("Working…Stop")
        page.fill("#rules", "take 1 from")
        expect(self.verdict).to_be_empty()

    def test_the_slider_the_read_back_and_the_answer_agree_after_back(self):
        page = self.open(FAMILY, set="k=61")
        slider = page.get_by_label("Slider for k")
        slider.press("ArrowRight")
        expect(self.verdict).to_contain_text("From 122 stones on")
        page.go_back()
        expect(self.verdict).to_contain_text("From 240 stones on")
        expect(slider).to_have_value("61")
        expect(page.locator("#reading")).to_contain_text("Here k = 61")

    def test_a_slider_leaves_a_guess_as_it_was(self):
        page = self.open(FAMILY, set="k=4", view="guess")
        page.get_by_label("For every k").check()
        page.locator("#panel-guess select").select_option("B")
        self.enter("The starter loses exactly when", "n = 0")
        page.get_by_label("Slider for k").press("ArrowRight")
        expect(page.locator("#reading")).to_contain_text("Here k = 5")
        expect(page.get_by_label("For every k")).to_be_checked()
        expect(page.locator("#panel-guess")).to_contain_text("With B to move")

    def test_a_new_requirement_moves_the_parameter_and_a_forbidden_value_names_it(self):
        page = self.open("take 1, k", set="k=1")
        page.fill("#rules", "take 1, k\nrequire k >= 3")
        expect(page.locator("#reading")).to_contain_text("Here k = 3")
        page.get_by_label("k =").fill("2")
        expect(self.verdict).to_contain_text("The rules require k >= 3")

    def test_back_through_the_views_keeps_the_grid_and_the_match(self):
        page = self.open("take 1, 4 vs 2, 3")
        for name in ("Mark my table", "Play", "Mark my table"):
            self.view(name)
        page.get_by_role("button", name="9, A starts").first.click()
        self.view("Play")
        self.press("take 4, leaving 7")
        expect(page.locator(".log li")).to_have_count(2)
        for _ in range(2):
            page.go_back()
            expect(page.get_by_role("button", name="9, A starts: +", exact=True)).to_be_visible()
            expect(page.get_by_role("tab", name="Mark my table")).to_have_attribute("aria-selected", "true")
            page.go_back()
            expect(page.locator("#panel-play" if _ == 0 else "#panel-table")).to_be_visible()
        expect(self.view("Play").locator(".log li")).to_have_count(2)

    def test_a_familys_proof_outlasts_a_slider_and_a_reload(self):
        page = self.open("take 1..k", view="family")
        self.press("Prove it for every k")
        theorem = page.locator("#panel-family .theorem")
        expect(theorem).to_be_visible()
        page.get_by_label("Slider for k").press("ArrowRight")
        expect(page.locator("#reading")).to_contain_text("Here k = 2")
        expect(theorem).to_be_visible()
        page.reload()
        expect(theorem).to_be_visible()
