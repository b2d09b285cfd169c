"""What a record changes in an item that is already stored. Whatever the record lacks stays."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from hashlib import blake2b
from typing import Any

from newsdb.ingest.reader import CheckedFile
from newsdb.ingest.records import Record
from newsdb.ingest.scores import Boosts
from newsdb.ingest.titles import STAND_INS, own_title, stand_ins
from newsdb.values.model import Item


def revised(stored: Item, record: Record, boosts: Boosts, now: datetime | None = None) -> Item:
    """The stored item with the record's own values laid over it.

    The time of an edit does not make old news fresh: it applies only if it is earlier than the item's time,
    or the item is still held back at `now`.
    """
    topics = record.topics if record.has_topics else list(dict.fromkeys([*stored.topics, *record.topics]))
    time = record.time or stored.time
    if record.dated_by_edit and time and stored.time and now and stored.time <= now:
        time = min(time, stored.time)
    item = Item(stored.id, topics, 0, time, _revised_data(stored, record))
    # The score comes from one of the two, and a title or topic that earns a boost may come from the other.
    scored = record.item() if record.has_score else stored
    before, after = (boosts.earned_by(_boosted_title(each, record), *each.topics) for each in (scored, item))
    source, story = record.source or stored.source, record.story or stored.story
    return Item(item.id, topics, scored.score + (after - before), time, item.data, (), source, story)


def _boosted_title(item: Item, record: Record) -> str:
    """A title that stands in for none earns nothing, since the text that it was taken from has."""
    return own_title(item.data) if record.is_entry else item.title or ""


def _revised_data(stored: Item, record: Record) -> dict[str, Any]:
    old = stored.data
    if not isinstance(old, dict):
        old = {} if old is None else {"original_data": old}
    kept = [] if record.data.get("title") else ["title"]
    if record.is_entry:
        kept.append("feed")  # A new title for the feed is no edit of its entries.
    data = {**_merged(old, record.data), **{name: old[name] for name in kept if old.get(name)}}
    return _without_rewording(data, old, record.data) if record.is_entry else data


def _without_rewording(data: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Undo the changes that are newsdb's own, of which no reader should get a correction.

    A stand-in replaces only another stand-in, and a title is not changed just to decode its entities.
    """
    unchanged = [name for name in stand_ins(new) if name not in stand_ins(old)]
    if own_title(new) and own_title(new) == own_title(old):
        unchanged.append("title")
    data = {name: value for name, value in data.items() if name not in (*unchanged, STAND_INS)}
    data |= {name: old[name] for name in unchanged if name in old}
    remaining = [name for name in stand_ins(old) if name in stand_ins(new) or not new.get(name)]
    return data | {STAND_INS: remaining} if remaining else data


def _merged(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {name: _merged(old.get(name), value) for name, value in new.items()}


def combined(file: CheckedFile, batches: Iterable[list[Record]], boosts: Boosts) -> Iterator[list[Record]]:
    """The file's batches, with all the records of one id laid over each other in the place of the last.

    Applied one by one, they would show readers each version, and revise again on every reading.
    """
    copies_left = _repeats(item.id for item in file)
    offsets: dict[str, int] = {}
    with tempfile.TemporaryFile() as earlier:  # Half of a large file may be waiting for the other half.
        for batch in batches:
            final = []
            for record in batch:
                if record.id in offsets:
                    earlier.seek(offsets.pop(record.id))
                    record = _laid_over(pickle.load(earlier), record, boosts)
                if copies_left[record.id]:
                    copies_left[record.id] -= 1
                    offsets[record.id] = earlier.seek(0, 2)
                    pickle.dump(record, earlier)
                else:
                    final.append(record)
            yield final


def _repeats(ids: Iterable[str]) -> Counter[str]:
    """How many times each id comes again."""
    seen: set[bytes] = set()
    repeats: Counter[str] = Counter()
    for id in ids:
        digest = blake2b(id.encode(), digest_size=12).digest()  # An id may be 2,000 bytes long.
        if digest in seen:
            repeats[id] += 1
        seen.add(digest)
    return repeats


def _laid_over(first: Record, second: Record, boosts: Boosts) -> Record:
    item = revised(first.item(), second, boosts)
    return second._replace(
        topics=list(item.topics),
        score=item.score,
        time=item.time,
        data=item.data,
        source=item.source,
        story=second.story or first.story,
        has_topics=first.has_topics or second.has_topics,
        has_score=first.has_score or second.has_score,
    )
