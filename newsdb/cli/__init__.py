"""The `newsdb` command. It uses the public API only."""

from newsdb.cli.app import main

__all__ = ["main"]
