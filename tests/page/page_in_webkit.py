"""The page in WebKitGTK, which has Safari's engine: served, or the web file if LASTMOVE_PAGE names it.

scripts/check-page runs this, on a virtual display.
"""

import contextlib
import shutil
import unittest
from urllib.parse import urlencode

from page.browser import page_address
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service


class WebKit(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        program = shutil.which("WebKitWebDriver")
        assert program, "WebKit is missing: scripts/install-packages browsers"
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        cls.address = page_address(stack)
        cls.browser = stack.enter_context(webdriver.WebKitGTK(service=Service(program)))
        cls.browser.set_window_size(1200, 1000)

    def open(self, rules, **fields):
        self.browser.get("about:blank")
        self.browser.get(f"{self.address}?lang=en#{urlencode({'v': 1, 'rules': rules, **fields})}")
        self.expect("#verdict", "Proved")

    def wait_for(self, find):
        return WebDriverWait(self.browser, 60, poll_frequency=0.1).until(lambda _: find())

    def expect(self, selector, words):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        self.wait_for(lambda: words in self.browser.execute_script(script, selector))

    def element(self, selector):
        return self.wait_for(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def test_typed_rules_get_their_answer(self):
        self.open("1,4 vs 2,3")
        self.expect("#verdict", "From 12 stones on, B wins")
        self.element("#rules").clear()
        self.element("#rules").send_keys("take 1..6")
        self.expect("#verdict", "multiple of 7")

    def test_a_search_that_is_cut_short_by_exceptions_still_answers(self):
        self.open("1,4 vs 2,3")
        self.element("#rules").clear()
        self.element("#rules").send_keys("piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1")
        self.expect("#verdict", "both piles are even")

    def test_a_cell_is_explained_and_the_others_fade(self):
        self.open("1,4 vs 2,3")
        self.element(".board button.win").click()
        self.expect(".explanation", "A wins")
        self.assertAlmostEqual(
            float(self.element(".board button.win:not(.chosen)").value_of_css_property("opacity")), 0.8, 3
        )

    def test_an_example_is_chosen_from_the_gallery(self):
        self.open("1,2")
        self.element("#open-gallery").click()
        self.wait_for(lambda: self.browser.find_element(By.XPATH, "//button[strong='stones']")).click()
        self.expect("#verdict", "From 12 stones on")

    def test_a_stone_is_taken_by_a_click(self):
        self.open("1,2", view="play", start="4")
        self.element(".stone.takeable:last-child").click()
        self.expect(".log", "A: take 1")

    def test_it_fits_a_narrow_window(self):
        self.addCleanup(self.browser.set_window_size, 1200, 1000)
        self.browser.set_window_size(450, 800)
        self.open("1,4 vs 2,3")
        self.element(".board button")
        page, window = self.browser.execute_script("return [document.documentElement.scrollWidth, innerWidth]")
        self.assertLessEqual(page, window)
        self.assertLess(window, 600)
