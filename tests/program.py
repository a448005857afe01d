"""Runs the program under test."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("LASTMOVE", str(ROOT / "build" / "lastmove"))


def run(*args, **options):
    return subprocess.run([PROGRAM, *args], capture_output=True, encoding="utf-8", timeout=900, **options)


def answer(*args, status=0):
    """The JSON answer. Unless a test sets a time, the limit is far away, so that no result hangs on the clock."""
    done = run(*args, "--json", *([] if "--time" in args else ["--time", "800"]))
    assert done.returncode == status, f"exit status {done.returncode}: {done.stderr}"
    return json.loads(done.stdout)
