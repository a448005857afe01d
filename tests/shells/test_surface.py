"""What a release has promised. Add to these lists; never take from them."""

import inspect
import re
import unittest

import lastmove
from program import ROOT, answer, run

GAME = "set mover time memory threads"
OUT = "output format json"
FLAGS = {
    "solve": f"{GAME} {OUT} at save",
    "table": f"{GAME} {OUT} over show check",
    "find": f"{GAME} {OUT} over where count",
    "prove": f"{GAME} {OUT} claim certificate",
    "sweep": f"{GAME} {OUT} over subsets size where claim summary save shard",
    "merge": OUT,
    "plot": f"{GAME} output format over show",
    "report": f"{GAME} output over",
    "play": f"{GAME} at as",
    "serve": "port",
    "examples": OUT,
}
FIELDS = {
    "solve stones": "status preperiod period eventual_losers class",
    "solve kayles": "grundy_status grundy_preperiod grundy_period grundy_saltus",
    "solve squares": "status checked_to",
    "solve 1,2 --at 4": "position mover result losers depth grundy moves moves_complete best options options_complete",
    "table stones": "columns rows",
    "find stones --over 0..9 --where loss": "columns count least greatest sum unknown positions",
    "prove coins": "status losing drawn density",
    "sweep 1..k --over k=1..9": "rows games period_sum max_period max_preperiod records classes law unfinished",
}
PYTHON = {
    "solve": "at",
    "table": "show check",
    "find": "where count",
    "prove": "claim",
    "sweep": "subsets size where claim summary shard client",
    "plot": "show",
    "report": "",
}


class Surface(unittest.TestCase):
    def test_flags(self):
        for command, flags in FLAGS.items():
            self.assertLessEqual(
                set(flags.split()), set(re.findall(r"^  --(\w+)", run(command, "--help").stdout, re.M)), command
            )

    def test_json_fields(self):
        for command, fields in FIELDS.items():
            self.assertLessEqual({"schema", *fields.split()}, set(answer(*command.split())), command)

    def test_python(self):
        for name, keywords in PYTHON.items():
            self.assertLessEqual(
                {"rules", *keywords.split()}, set(inspect.signature(getattr(lastmove, name)).parameters)
            )
        self.assertLessEqual({*GAME.split(), "over", "progress"}, set(lastmove.Options.__annotations__))

    def test_saved_game_files_keep_their_meaning(self):
        for name, options, count, total in [
            ("format-1", "--set k=3 --over a=0..20 --over b=0..20", 71, [1100, 334]),
            ("format-1-heaps", "--over s=0..200", 11, [542]),
            ("format-1-seats", "--set p=3 --over n=0..200", 19, [1831]),
        ]:
            got = answer("find", str(ROOT / "tests" / "saved" / f"{name}.game"), *options.split(), "--where", "loss")
            self.assertEqual((got["count"], got["sum"]), (count, total), name)
