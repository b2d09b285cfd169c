"""The calls that look, as a reader may see them: with no embargoed item, and no word of another subscriber.

An item that a reader may not know of gives the same answer as one that does not exist.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar

from newsdb import Explanation, HistoryEntry, Missed, NewsDB, NotFoundError, Status, StoredItem, Upcoming
from newsdb.values import checks, cursors

#: The options of its rule that a reader may change. `exclude` is not one, since it may be an entitlement.
OPTIONS = ("mute", "topic_weights", "source_weights", "word_weights", "exclude_sources", "paused")

_NO_SUCH_ITEM = Explanation("unknown_item", "There is no such item.")
#: The library's own details of these may name another subscriber, and an item that was sent to that.
_DISCREET_DETAILS = {
    "repeat": "It, or another item of its story, has been sent already.",
    "rule_changed": "The rule of its time passed over it.",
}
#: How far back in its history to look for the sign that a reader had an item before that was retracted.
_ENTRIES_SEARCHED = 1000

_Entry = TypeVar("_Entry")
_Explained = TypeVar("_Explained", Explanation, Missed, Upcoming)


def status(db: NewsDB, name: str, *, brief: bool = False) -> list[Status]:
    [own] = db.status(name, brief=brief)
    return [replace(own, rule=own.rule | {"unless_sent_to": None}, not_due=0)]


def why(db: NewsDB, name: str, id: str) -> Explanation:
    answer = db.why(name, id)
    return _discreet(answer) if _may_know_of(db, name, id, answer) else _NO_SUCH_ITEM


def item(db: NewsDB, name: str, id: str) -> StoredItem:
    """An item that is on one of the reader's topics, and is not embargoed. Any other is not found."""
    is_for_reader = db.why(name, id).verdict not in ("unknown_item", "topic_mismatch")
    if is_for_reader and (found := db.item(id)) and found.time <= db.now():
        return found
    raise NotFoundError("there is no such item")


def peek(db: NewsDB, name: str, *, n: int = 20) -> list[Upcoming]:
    now = db.now()
    entries = _first(n, lambda most: db.peek(name, n=most), lambda each: each.item.time <= now)
    return [_discreet(each) for each in entries]


def missed(db: NewsDB, name: str, *, n: int = 100, **options: Any) -> list[Missed]:
    now = db.now()
    entries = _first(n, lambda most: db.missed(name, n=most, **options), lambda each: each.item.time <= now)
    return [_discreet(each) for each in entries]


def history(db: NewsDB, name: str, *, n: int = 100, **options: Any) -> list[HistoryEntry]:
    # A made-up cursor would show, by where the page begins, whether its id exists.
    if isinstance(before := options.get("before"), str) and (place := cursors.read(before)):
        time, id = place
        without_id = cursors.write(time, "")
        if not _may_know_of(db, name, id, db.why(name, id), search_from=without_id):
            options["before"] = without_id
    now = db.now()
    return _first(n, lambda most: db.history(name, n=most, **options), lambda each: _is_shown(each, now))


def _is_shown(entry: HistoryEntry, now: datetime) -> bool:
    """What was retracted before the reader had it may never have been made public."""
    return entry.handed_at is not None or (entry.item.time <= now and entry.state != "retracted")


def _may_know_of(db: NewsDB, name: str, id: str, answer: Explanation, search_from: str | None = None) -> bool:
    match answer.verdict:
        case "pending" | "delivered" | "expired" | "failed":
            return True
        case "unknown_subscriber" | "unknown_item" | "pruned" | "not_due":
            return False
        case "retracted":
            entries = db.history(name, n=_ENTRIES_SEARCHED, before=search_from)
            return any(each.item.id == id and each.handed_at for each in entries)
    found = db.item(id)
    return found is not None and found.time <= db.now()


def _discreet(answer: _Explained) -> _Explained:
    return replace(answer, detail=_DISCREET_DETAILS.get(answer.verdict, answer.detail))


def _first(n: int, fetch: Callable[[int], list[_Entry]], is_shown: Callable[[_Entry], bool]) -> list[_Entry]:
    """The first `n` that may be shown. A page that came short would show that something was left out."""
    most = n
    while True:
        found = fetch(most)
        shown = [each for each in found if is_shown(each)]
        if len(shown) >= n or len(found) < most:
            return shown[:n]
        most = checks.clamp(4 * most)
