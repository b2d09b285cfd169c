"""Feeds and files for the tests. Everything in `cases` is invented."""

from pathlib import Path

CASES = Path(__file__).parent / "cases"


def rss(*entries, head="<title>Daily</title><link>https://example.org/</link>"):
    body = "".join(f"<item>{entry}</item>" for entry in entries)
    return f'<rss version="2.0"><channel>{head}{body}</channel></rss>'


def entry(**elements):
    return "".join(f"<{name}>{text}</{name}>" for name, text in elements.items())
