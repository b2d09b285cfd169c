"""Follows RSS, Atom and JSON feeds, and adds their new entries to a `NewsDB`."""

from newsdb.feeds.following import Feeds
from newsdb.feeds.model import Feed, Fetched, Followed
from newsdb.feeds.opml import Outline, read_opml, to_opml
from newsdb.feeds.signals import Signal, signal_of

__all__ = ["Feed", "Feeds", "Fetched", "Followed", "Outline", "Signal", "read_opml", "signal_of", "to_opml"]
