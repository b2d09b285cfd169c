"""Where the `newsdb` command, or `python -m newsdb`, starts its process."""

import gc
import sys


def run() -> int:
    """Imports make many objects and no garbage. Searching those would be a quarter of a short command."""
    gc.disable()
    from newsdb.cli.app import load, main

    load(sys.argv[1:])
    gc.freeze()
    gc.enable()
    return main()


if __name__ == "__main__":
    raise SystemExit(run())
