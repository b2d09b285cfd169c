"""Where the `newsdb` command, or `python -m newsdb`, starts its process."""

import gc


def run() -> int:
    """Imports make many objects and no garbage. Searching those would be a quarter of a short command."""
    gc.disable()
    from newsdb.cli import main

    gc.freeze()
    gc.set_threshold(100_000)  # Later imports, and building queries, make no garbage either.
    gc.enable()
    return main()


if __name__ == "__main__":
    raise SystemExit(run())
