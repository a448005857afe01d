"""Outsized requests, under a 2 GiB cap on address space. Each must end by itself: answered, refused or unknown."""

import resource
import subprocess
import unittest

from program import PROGRAM, run

GAMES = [
    "take 1, 10^30",
    "players 1e9; take seat",
    "add 1; move n *= 2",
    "move n = 2^n",
    "take 9^9^9^9",
    "take a for a in 1..1e9 for b in 1..1e9 for c in 1..1e9 if a*a + b*b = -c",
    "octal 0.6",
]
COMMANDS = [["solve"], ["solve", "--at", "10^1000"], ["table"], ["prove"], ["plot"], ["report"], ["play", "--at", "50"]]


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))  # a hang then shows as a signal, however busy the machine is


class Limits(unittest.TestCase):
    def test_every_command_ends(self):
        for game in GAMES:
            for command, *args in COMMANDS:
                with self.subTest(game=game, command=command, args=args):
                    done = run(command, game, *args, "--time", "0.2", preexec_fn=cap, input="hint\na\n")
                    self.assertIn(done.returncode, (0, 2, 3), done.stderr)

    def test_endless_input_is_refused(self):
        for args in (["solve", "/dev/zero"], ["table", "stones", "--check", "/dev/zero"]):
            self.assertIn("the limit is", run(*args, preexec_fn=cap).stderr)
        with open("/dev/zero") as endless:
            self.assertIn("the limit is", run("play", "stones", stdin=endless, preexec_fn=cap).stderr)

    def test_a_closed_pipe_ends_a_sweep_quietly(self):
        command = [PROGRAM, "sweep", "take S", "--subsets", "S=1..40"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=cap) as process:
            process.stdout.read(100)
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")
        self.assertEqual(process.returncode, -13)
