"""The `lastmove` command."""

import os
import signal
import sys

from . import _core


def main() -> int:
    # Python has changed how these two are handled.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return _core.main([os.fsencode(word) for word in sys.argv])


if __name__ == "__main__":
    sys.exit(main())
