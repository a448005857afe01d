"""Outsized requests, under a 2 GiB cap on address space. Each must end by itself: answered, refused or unknown."""

import itertools
import os
import re
import resource
import signal
import subprocess
import tempfile
import time
import unittest

from program import IS_SANITIZED, PROGRAM, ROOT, answer, run, scratch_folder

REFUSED = {"players 1e9; take seat": "The number of players must be", "take 9^9^9^9": "This number is too large"}
ENDLESS_LOOPS = "take a for a in 1..1e9 for b in 1..1e9 for c in 1..1e9 if a*a + b*b = -c"
SMALL = [["table"], ["plot"]]
ALL_SIZES = [["solve"], ["solve", "--at", "10^1000"], ["prove"], ["report"]]
PLAY = ["play", "--at", "50"]
# No time would be enough for these.
UNKNOWN = {"octal 0.6": ALL_SIZES, "move n = 2^n": SMALL + ALL_SIZES, ENDLESS_LOOPS: SMALL + ALL_SIZES}
A_LIMIT = "Time ran out|memory limit|passed its limit|within the limits|fixed amount of work|these rules have more"

NESTED = "abs(" * 24 + "n" + " - 3)" * 24
FIVE_PILES = "piles a, b, c, d, e; take 1, 2 from any; take 1 from all"
LONG_CLAIM = " or ".join(f"({i}a + {i + 1}b + c + d + e) mod {i + 2} = 1" for i in range(1, 120))
HEAVY = [
    ["prove", "players 32; take 1..16; ties next"],
    ["prove", f"piles n, m; take 1 from any; take 2 from m if {NESTED} > m"],
    ["prove", "players 5; piles a, b; " + "; ".join(f"take {i} from any" for i in range(1, 201))],
    ["prove", FIVE_PILES, "--claim", f"{LONG_CLAIM} or win or loss"],
    ["prove", "coins", "--claim", "every(some(" * 8 + "loss or win" + "))" * 8 + " or m < 100"],
    ["solve", "players 64; piles a, b, c, d, e, f, g, h; " + "move any -= 1, other += 1; " * 900],
    ["table", "stones", "--over", "n=0..1200000", "--format", "html"],
    ["table", "1,2", "--over", "n=10^300..10^300 + 300000"],
    ["find", "1", "--over", "n=0..3999000", "--where", "loss", "--json"],
    ["plot", "knight", "--over", "a=0..3100", "--over", "b=0..3100", "--format", "png"],
]


def cap():
    if not IS_SANITIZED:  # its shadow memory needs terabytes of addresses
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))  # a hang then shows as a signal, however busy the machine is


class Limits(unittest.TestCase):
    def brief(self, game, command, *args):
        done = run(command, game, *args, "--time", "0.2", preexec_fn=cap, input="hint\na\n")
        return done.returncode, " ".join((done.stdout + done.stderr).split())

    def test_what_passes_a_stated_limit_is_refused(self):
        for (game, cause), command in itertools.product(REFUSED.items(), [*SMALL, *ALL_SIZES, PLAY]):
            with self.subTest(game=game, command=command):
                status, text = self.brief(game, *command)
                self.assertEqual(status, 2)
                self.assertIn(cause, text)

    def test_a_limit_met_at_any_moment_is_no_error(self):
        games = ["board 6 by 7; cover 2", "kings"]
        for game, command, seconds in itertools.product(games, ["solve", "report"], ["0.000001", "0.001", "0.004"]):
            with self.subTest(game=game, command=command, seconds=seconds):
                done = run(command, game, "--time", seconds)
                self.assertIn(done.returncode, (0, 3), done.stderr)

    def test_a_problem_is_refused_if_there_is_no_time_to_check_its_reading(self):
        done = run("solve", str(ROOT / "examples" / "matches.txt"), "--time", "0.000001")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("Time ran out", done.stderr)

    def test_what_cannot_be_known_ends_and_names_its_limit(self):
        for game, commands in UNKNOWN.items():
            for command in commands:
                with self.subTest(game=game, command=command):
                    status, text = self.brief(game, *command)
                    self.assertEqual(status, 3)
                    self.assertRegex(text, A_LIMIT)

    def test_what_more_time_might_settle_is_answered_or_names_its_limit(self):
        for game, command in itertools.product(("take 1, 10^30", "add 1; move n *= 2"), SMALL + ALL_SIZES):
            with self.subTest(game=game, command=command):
                status, text = self.brief(game, *command)
                self.assertEqual(status, 3 if re.search(A_LIMIT, text) else 0, text)

    def test_small_sizes_of_an_outsized_game_are_solved(self):
        for game, losses in [("take 1, 10^30", [0, 2, 4, 6, 8, 10, 12]), ("octal 0.6", [0, 1, 4, 12])]:
            found = answer("find", game, "--over", "n=0..12", "--where", "loss")
            self.assertEqual(found["positions"], [[size] for size in losses])

    def test_play_goes_on_where_nothing_is_known(self):
        status, text = self.brief("add 1; move n *= 2", *PLAY)
        self.assertEqual(status, 0)
        self.assertIn("A: add 1 to n, making 51", text)

    @unittest.skipIf(IS_SANITIZED, "the sanitizers multiply both")
    def test_heavy_requests_keep_to_their_time_and_memory(self):
        for args in HEAVY:
            with self.subTest(args[0] + " " + args[1][:40]), tempfile.TemporaryFile() as output:
                command = [PROGRAM, *args, "--time", "2", "--memory", "200M"]
                with subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as process:
                    _, status, usage = os.wait4(process.pid, 0)
                    process.returncode = os.waitstatus_to_exitcode(status)
                output.seek(0)
                names_a_limit = re.search(A_LIMIT.replace(" ", r"\s+").encode(), output.read())
                self.assertIn(process.returncode, (2, 3) if names_a_limit else (0,))
                self.assertLess(usage.ru_maxrss * 1024, 400_000_000)
                self.assertLess(usage.ru_utime + usage.ru_stime, 4)  # a busy machine cannot raise this

    def test_nested_distances_do_not_double_the_proof(self):
        file = scratch_folder(self) / "proof.smt2"
        answer("prove", f"take 1; take 2 if {NESTED} > 1", "--certificate", str(file))
        self.assertLess(file.stat().st_size, 100_000)

    def test_a_signal_leaves_no_half_written_file(self):
        folder = scratch_folder(self)
        for signals in ([signal.SIGINT], [signal.SIGINT, signal.SIGINT], [signal.SIGTERM]):
            command = [PROGRAM, "table", "stones", "--over", "n=0..1000000", "--output", str(folder / "table.xlsx")]
            with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
                while not list(folder.glob("*.part")):
                    self.assertIsNone(process.poll())
                    time.sleep(0.01)
                for number in signals:
                    time.sleep(0.05)
                    process.send_signal(number)
            self.assertNotEqual(process.returncode, 0)
            self.assertEqual(list(folder.glob("*.part")), [])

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
