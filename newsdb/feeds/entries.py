"""A downloaded document as records, ready to be stored."""

import io
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import newsdb.ingest.formats  # noqa: F401 (`read` would load it under a time limit that can stop it halfway)
from newsdb import NewsDB, NewsDBError, NotFoundError
from newsdb.feeds import addresses, counts, signals, time_limit
from newsdb.feeds.answers import Answer
from newsdb.ingest import BadFileError, Options, read
from newsdb.ingest.identity import canonical
from newsdb.ingest.records import Record, stable_id
from newsdb.ingest.revising import combined, revised
from newsdb.ingest.scores import Boosts
from newsdb.ingest.text import MIB
from newsdb.repository.feeds import Row
from newsdb.values.model import Item, StoredItem

#: The key in an item's data for its own date, if it was given the time at which it was first seen.
_OWN_TIME = "feed_time"
_USUAL_DELAY, _OLDEST_NEWS = timedelta(hours=1), timedelta(days=30)


def records_of(db: NewsDB, row: Row, answer: Answer) -> list[Record]:
    """The entries, oldest first. One that is stored has the id by which `db.item` finds it.

    Raises `BadFileError`, whose text is the end of a sentence about the feed, if the document is no feed.
    """
    assert answer.document is not None
    settings = row.settings
    options = Options(
        topics=settings.topics,
        score=settings.score if settings.score or settings.sets_score else None,
        boosts=settings.boosts,
        feed_name=row.name,
        served_as=answer.content_type,
        served_from=answer.sender,
    )
    secrets = addresses.Secrets(row.address, answer.moved_to, answer.sender)
    try:
        with ExitStack() as stack:
            reading = read(io.BytesIO(answer.document), options)
            file = time_limit.within(answer.time_left_s, lambda: stack.enter_context(reading))
            batches = combined(file, file.records(db.item), Boosts(options.boosts))
            records = [record for batch in batches for record in batch]
    except TimeoutError:
        size = f"{len(answer.document) / MIB:.1f} MiB"
        raise BadFileError(f"could not be read before the timeout; it has {size}") from None
    except BadFileError as error:
        raise BadFileError(secrets.removed_from(str(error).removeprefix("standard input")[2:])) from None
    except NewsDBError:
        raise
    except Exception as error:  # A document that trips the reader must not stop the other feeds.
        raise BadFileError(f"cannot be read: it caused {type(error).__name__}") from error
    records = [_completed(record, row, answer.sender, secrets) for record in records]
    return _known_without_ids(db, row, records)


def _completed(record: Record, row: Row, sender: str, secrets: addresses.Secrets) -> Record:
    """The record with what only the followed feed can tell, and without the address's secrets."""
    data: dict[str, Any] = record.data | {"feed_key": row.name}
    if signals.KEY in data:  # A feed has no say in its own signal.
        data[f"original_{signals.KEY}"] = data.pop(signals.KEY)
    return record._replace(
        data=secrets.removed_from(data),
        topics=secrets.removed_from(record.topics),
        source=row.settings.source or record.source or addresses.host_of(sender).removeprefix("www."),
        has_topics=record.has_topics or row.settings.sets_topics,
    )


def _known_without_ids(db: NewsDB, row: Row, records: list[Record]) -> list[Record]:
    """Give each an alias that outlasts a change of the feed's ids, unless a neighbour would have the same."""
    aliases = [_alias_by_appearance(row, record) for record in records]
    uses, known = Counter(aliases), []
    for record, alias in zip(records, aliases, strict=True):
        if alias is None or uses[alias] > 1:
            known.append(record)
        elif _is_used(db, alias) and not _is_used(db, record.id):
            known.append(record._replace(id=alias, aliases=record.ids))
        else:
            known.append(record._replace(aliases=[*record.aliases, alias]))
    return known


def _alias_by_appearance(row: Row, record: Record) -> str | None:
    """From its link, title and date. Changing how it is made would deliver old items again."""
    if record.time is None:
        return None  # A notice such as "The bridge is shut" may come again in the same words.
    link, title = canonical(str(record.data.get("url") or "")), record.data.get("title") or ""
    text = None if link and title else [record.data.get(name) for name in counts.TEXTS]
    return stable_id("appearance", row.name, link, title, record.time.timestamp(), text)


def _is_used(db: NewsDB, id: str) -> bool:
    try:
        db.item(id)
    except NotFoundError:
        return False
    return True


def timed_as_news(record: Record, last_read: datetime | None, now: datetime) -> Record:
    """A new entry whose date is well before the feed's last read takes the present time.

    It was dated by its day or back-dated, and would be too old for many subscribers as soon as it came.
    """
    if last_read and record.time and now - _OLDEST_NEWS <= record.time < min(last_read, now) - _USUAL_DELAY:
        return record._replace(time=now, data=record.data | {_OWN_TIME: record.time.isoformat()})
    return record


def edited(
    old: StoredItem, record: Record, boosts: Boosts, now: datetime, *, with_signals: bool
) -> Item | None:
    """The version to store, or None if it is no edit. It keeps the old data unless the wording changed."""
    if record.time and record.time < old.time and isinstance(old.data, dict) and _OWN_TIME in old.data:
        record = record._replace(time=None, data=record.data | {_OWN_TIME: record.time.isoformat()})
    signal = signals.recorded(old)
    new = revised(replace(old, score=signal.base) if signal else old, record, boosts, now)
    is_rewording = is_reworded(old, new)
    new = replace(new, source=old.source, story=old.story, data=new.data if is_rewording else old.data)
    if signal and new.score == signal.base and (with_signals or old.score != signal.score):
        new = replace(new, score=old.score)  # The settings ask for no change, so one that somebody set stays.
    elif signal:
        fraction = signal.fraction if with_signals else 0
        new = signals.with_signal(new, replace(signal, base=new.score, fraction=fraction))
    is_same = (old.score, set(old.topics), old.time) == (new.score, set(new.topics), new.time)
    return None if is_same and not is_rewording else new


def is_reworded(old: Item, new: Item) -> bool:
    """Whether the title, link or text differs. Nothing else, such as a count, is worth a notice."""

    def wording(data: dict[str, Any]) -> object:
        return data.get("title"), data.get("url"), counts.text_without_counts(data)

    return not isinstance(old.data, dict) or wording(old.data) != wording(new.data)
