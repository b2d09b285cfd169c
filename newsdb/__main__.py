"""`python -m newsdb` is the `newsdb` command."""

from newsdb.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
