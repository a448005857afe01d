"""A wheel, as pip has installed it outside the checkout. scripts/check-wheel runs this."""

import json
import re
import subprocess
import sys
import unittest
import urllib.request
from importlib import metadata
from pathlib import Path

import lastmove
from program import answer, run, scratch_folder, server

# What manylinux lets a wheel take from the system.
SYSTEM_LIBRARIES = r"(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|z))\.so"


class Wheel(unittest.TestCase):
    def test_the_package_solves_the_stones_and_proves_the_coins(self):
        self.assertTrue(Path(lastmove.__file__).is_relative_to(sys.prefix))
        self.assertEqual(lastmove.solve("1,4 vs 2,3").preperiod, 12)
        coins = lastmove.prove("coins", time=800)
        self.assertEqual(coins.status, "proved")
        self.assertIn("both piles are even", str(coins))
        self.assertRaises(lastmove.Error, lastmove.solve, "take 1-3")

    def test_the_command_uses_every_library(self):
        folder = scratch_folder(self)
        self.assertIn("From 12 stones on, B wins", run("solve", "1,4 vs 2,3").stdout)
        run("table", "stones", "--output", folder / "table.xlsx", check=True)
        self.assertEqual(answer("table", "stones", "--check", folder / "table.xlsx")["wrong"], [])
        run("plot", "stones", "--output", folder / "plot.png", check=True)
        self.assertEqual((folder / "plot.png").read_bytes()[:4], b"\x89PNG")
        self.assertEqual(
            answer("sweep", "take S", "--subsets", "S=1..8", "--save", folder / "run.sqlite")["games"], 255
        )
        (folder / "my.game").write_text("Петя берёт 1 или 4, Ваня берёт 2 или 3", encoding="windows-1251")
        self.assertEqual(answer("solve", folder / "my.game", "--encoding", "windows-1251")["preperiod"], 12)

    def test_it_serves_the_page(self):
        with server() as port:
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            with fetch(f"http://127.0.0.1:{port}/") as page:
                self.assertIn(b"<title>lastmove", page.read())
            with fetch(f"http://127.0.0.1:{port}/api/solve", b'{"rules": "1,4 vs 2,3"}') as reply:
                self.assertEqual(json.load(reply)["preperiod"], 12)

    def test_it_holds_its_libraries_and_their_licences(self):
        loaded = subprocess.check_output(["/usr/bin/ldd", lastmove._core.__file__], text=True)
        for name, path in re.findall(r"(\S+) => (\S+)", loaded):
            self.assertTrue(path.startswith(sys.prefix) or re.match(SYSTEM_LIBRARIES, name), path)
        self.assertIn("libz3", loaded)
        package = metadata.distribution("lastmove")
        self.assertIn("manylinux_2_28", package.read_text("WHEEL"))
        (licences,) = (file.read_text() for file in package.files if file.name == "LIBRARIES.txt")
        for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "Microsoft", "FreeType", "Bitstream"):
            self.assertIn(words, licences)
