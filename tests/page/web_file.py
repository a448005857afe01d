"""What only the web file has. scripts/check-page runs this, with LASTMOVE_PAGE naming the file."""

import json
import os
import shutil
import socket
import warnings
from pathlib import Path

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette
from page.browser import WEB_FILE, PageTest, engine_of
from playwright.sync_api import expect
from program import answer

from solvers.test_cases import QUESTIONS, SOLUTIONS

COINS = "piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1"
# Each needs more than the page's memory, or so much of its time that a slow machine would run out.
BEYOND_THE_PAGE = {"take 1..1e6", "octal 0.16", "squares", "three-way-split"}


class WebFile(PageTest):
    def setUp(self):
        self.engine = engine_of(self.open())
        self.examples = {each["name"]: each["rules"] for each in json.loads(self.engine("examples", {}))["examples"]}

    def ask(self, name, game, **request):
        return json.loads(self.engine(name, {"rules": self.examples.get(game, game), **request}))

    def test_its_answers_are_the_programs(self):
        for _, game, flags, _ in SOLUTIONS:
            if game in BEYOND_THE_PAGE:
                continue
            words = flags.split()
            request = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
            with self.subTest(game=game, flags=flags):
                self.assertEqual(self.ask("solve", game, **request), answer("solve", game, *words))
        for _, game, sizes, where, _ in QUESTIONS:
            with self.subTest(game=game, where=where):
                theirs = answer("find", game, "--over", sizes, "--where", where)
                self.assertEqual(self.ask("find", game, over=[sizes], where=where), theirs)
        theirs = answer("sweep", "take S", "--subsets", "S=1..12", "--summary")
        self.assertEqual(self.ask("sweep", "take S", subsets=["S=1..12"]), theirs)

    def test_it_proves_the_founding_and_the_famous_games_as_the_program_does(self):
        for game in ("coins", "stones-family", "piles a, b, c; take 1.. from any", "wythoff"):
            with self.subTest(game=game):
                proof = self.ask("prove", game)
                self.assertEqual(proof["status"], "proved")
                self.assertEqual(proof, answer("prove", game))

    def test_what_it_cannot_prove_points_to_the_program(self):
        self.open("take squares")
        expect(self.verdict).to_contain_text("not proved beyond")
        expect(self.verdict).to_contain_text("The lastmove program")

    def test_running_out_of_memory_is_told_and_the_next_question_works(self):
        page = self.open("take squares", at="10^15")
        expect(page.locator("#reply")).to_contain_text("the result is unknown")
        # A machine with less to give than the engine counts on.
        page.evaluate("""() => {
          const send = Worker.prototype.postMessage;
          const cap = `WebAssembly.Memory.prototype.grow = () => { throw new RangeError("out of memory"); };`;
          const script = cap + document.getElementById("worker-script").textContent;
          Worker.prototype.postMessage = function (message) {
            Worker.prototype.postMessage = send;
            const starved = new Worker(URL.createObjectURL(new Blob([script])));
            starved.onmessage = this.onmessage;
            starved.postMessage(message);
          };
        }""")
        self.enter("Ask about one position", "500000000")
        expect(page.locator("#reply")).to_contain_text("memory")
        self.enter("Ask about one position", "5")
        expect(page.locator("#reply")).to_contain_text("At 5, with A to move, A loses.")

    def test_it_is_small_and_carries_its_licences(self):
        self.assertLessEqual(Path(WEB_FILE).stat().st_size, 6_000_000)
        self.page.get_by_text("Licences", exact=True).click()
        for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "Emscripten", "utf8proc", "minizip"):
            expect(self.page.locator("#licences")).to_contain_text(words)

    def test_firefox_gets_the_coin_theorem(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        self.assertIsNotNone(program, "Firefox is missing: scripts/install-packages browsers")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        warnings.filterwarnings("ignore", category=ResourceWarning)  # the driver leaves its sockets open
        firefox = Marionette(bin=program, port=port, headless=True, gecko_log=os.devnull)
        self.addCleanup(firefox.cleanup)
        firefox.start_session()
        firefox.navigate(self.address + "?lang=en")
        rules, verdict = (firefox.find_element(By.ID, name) for name in ("rules", "verdict"))
        Wait(firefox, timeout=60).until(lambda _: "Proved" in verdict.text)
        rules.clear()
        rules.send_keys(COINS)
        Wait(firefox, timeout=60).until(lambda _: "both piles are even" in verdict.text)
        self.assertIn("Proved for every pile size.", verdict.text)
