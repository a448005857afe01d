"""The web file in Chromium: how soon it first answers, and its speed beside the same page on the native engine."""

import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 5
GAMES = {
    "the coin puzzle": "piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1",
    "Wythoff's game": "piles a, b; take 1.. from any; take 1.. from all",
    "an exam game to 400": "piles a, b; +1, *2; win if a + b >= 400",
    "the period of 5,37,43,75,80": "5,37,43,75,80",
    "octal 0.56": "octal 0.56",
}
# Gives the milliseconds from opening a link until its proved answer is on the page.
TIME_TO_ANSWER = """link => new Promise(done => {
  const verdict = document.getElementById("verdict");
  verdict.replaceChildren();
  const start = performance.now();
  new MutationObserver(() => /Proved/.test(verdict.textContent) && done(performance.now() - start))
    .observe(verdict, { childList: true });
  location.hash = link;
})"""


def opened(browser: Browser, address: str) -> tuple[Page, float]:
    """In a new profile, so that nothing is cached."""
    tab = browser.new_page(locale="en-GB")
    start = time.perf_counter()
    tab.goto(address, wait_until="commit")
    tab.wait_for_function("() => document.querySelector('#verdict .headline')")
    return tab, time.perf_counter() - start


def seconds_for(browser: Browser, address: str, rules: str | None) -> float:
    tab, seconds = opened(browser, address)
    if rules is not None:
        seconds = tab.evaluate(TIME_TO_ANSWER, urlencode({"v": 1, "rules": rules, "view": "guess"})) / 1000
    tab.close()
    return seconds


def page() -> None:
    file = (ROOT / "dist/lastmove.html").as_uri()
    serve = [str(ROOT / "build/lastmove"), "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            served = re.findall(r"http://\S+", server.stdout.readline() if server.stdout else "")[0]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for job, rules in {"from opening to the first answer": None, **GAMES}.items():
                pairs = [[seconds_for(browser, address, rules) for address in (file, served)] for _ in range(ROUNDS)]
                ours, native = (statistics.median(times) for times in zip(*pairs, strict=True))
                print(f"{job:<44} {ours:8.3f} s in the file, {native:.3f} s served: {ours / native:.1f} times as long")
        finally:
            server.terminate()
