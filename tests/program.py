"""Runs the program under test."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("LASTMOVE", str(ROOT / "build" / "lastmove"))
IS_SANITIZED = "LASTMOVE_SANITIZED" in os.environ


def run(*args, **options):
    return subprocess.run([PROGRAM, *args], capture_output=True, encoding="utf-8", timeout=900, **options)


def answer(*args, status=0):
    """The JSON answer. Unless a test sets a time, the limit is far away, so that no result hangs on the clock."""
    done = run(*args, "--json", *([] if "--time" in args else ["--time", "800"]))
    assert done.returncode == status, f"exit status {done.returncode}: {done.stderr}"
    return json.loads(done.stdout)


def scratch_folder(test):
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    return Path(folder.name)


@contextlib.contextmanager
def server():
    """Serves on a free port of 127.0.0.1, and gives that port."""
    with subprocess.Popen([PROGRAM, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r":(\d+)/", process.stdout.readline())[1])
            assert process.poll() is None, "the server has crashed"
        finally:
            process.terminate()
