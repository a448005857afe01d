"""Runs every `console` block of the README and docs. A line of `...` stands for any lines."""

import re
import shlex
import unittest

from program import ROOT, run


class Docs(unittest.TestCase):
    def test_examples_print_what_the_docs_show(self):
        commands = 0
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
                for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    command, *lines = example.splitlines()
                    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in lines)
                    done = run(*shlex.split(command)[1:], cwd=ROOT)
                    with self.subTest(page=page.name, command=command):
                        self.assertRegex(done.stderr + done.stdout, rf"\A{pattern}\Z")
                    commands += 1
        self.assertGreater(commands, 5)
