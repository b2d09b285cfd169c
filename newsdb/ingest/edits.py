"""Applies records to the items that are already stored, for `ingest --revise` and for followed feeds."""

from collections import deque
from collections.abc import Callable, Iterable
from time import monotonic

from newsdb import InvalidInputError, Item, NewsDB, StoredItem
from newsdb.ingest.problems import BadFileError
from newsdb.ingest.records import Record

_TURN_S = 0.05
_REVISABLE = ("score", "topics", "data", "time", "source", "story")

#: The version of a stored item that a record makes, or None if the item is to stay as it is.
Edit = Callable[[StoredItem, Record], Item | None]


def _is_more_than_a_copied_link(old: Item, new: Item) -> bool:
    """Readers need no notice that a link, which their item had in some other field, is now under "url"."""
    if isinstance(old.data, dict) and "url" not in old.data and "url" in new.data:
        return new.data["url"] not in old.data.values() or bool(
            new.data != old.data | {"url": new.data["url"]}
        )
    return True


def apply(
    db: NewsDB,
    records: Iterable[Record],
    edit: Edit,
    may_go_on: Callable[[], bool] = lambda: True,
    is_worth_a_notice: Callable[[Item, Item], bool] = _is_more_than_a_copied_link,
) -> int:
    """Revise the records' items, and return how many changed. Each transaction first asks `may_go_on`.

    A version that cannot be stored raises `BadFileError`. The revisions before it are kept.
    """
    left, count, refusal = deque(records), 0, None
    while left and not refusal:
        with db.transaction():
            if not may_go_on():
                break
            # A revision's work grows with its subscribers, so it is time that ends the transaction.
            give_way_at = monotonic() + _TURN_S
            while left and not refusal and monotonic() < give_way_at:
                record = left.popleft()
                if (stored := db.item(record.id)) and (item := edit(stored, record)):
                    changes = {name: getattr(item, name) for name in _REVISABLE}
                    try:
                        count += db.revise(item.id, **changes, notify=is_worth_a_notice(stored, item))
                    except InvalidInputError as error:  # Old and new data may be too large together.
                        refusal = f"cannot revise {item.id!r}: {error}"
    if refusal:
        raise BadFileError(refusal)
    return count
