"""A downloaded document as records, ready to be stored."""

import io
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import newsdb.ingest.formats  # noqa: F401 (`read` would load it under a time limit that can stop it halfway)
from newsdb import NewsDB, NewsDBError
from newsdb.feeds import addresses, recognising, signals, time_limit
from newsdb.feeds.answers import Answer
from newsdb.feeds.model import CATEGORY_PREFIX, LONGEST_TITLE
from newsdb.ingest import BadFileError, Options, read
from newsdb.ingest.records import Record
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
        category_prefix=CATEGORY_PREFIX,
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
    return recognising.with_lasting_aliases(db, row.name, records)


def _completed(record: Record, row: Row, sender: str, secrets: addresses.Secrets) -> Record:
    """The record with what only the followed feed can tell, and without the address's secrets."""
    data: dict[str, Any] = record.data | {"feed_key": row.name}
    if signals.KEY in data:  # A feed has no say in its own signal.
        data[f"original_{signals.KEY}"] = data.pop(signals.KEY)
    if (name := _readers_name(row)) and name != data.get("feed"):
        data |= {"feed": name} | ({"original_feed": data["feed"]} if "feed" in data else {})
    return record._replace(
        data=secrets.removed_from(data),
        topics=secrets.removed_from(record.topics),
        source=row.settings.source or record.source or addresses.host_of(sender).removeprefix("www."),
        has_topics=record.has_topics or row.settings.sets_topics,
    )


def _readers_name(row: Row) -> str | None:
    """The title that the reader gave the feed. Some exports give the address for want of one."""
    if row.settings.takes_title or not row.title or addresses.is_address(row.title):
        return None
    return row.title[:LONGEST_TITLE]


def timed_as_news(record: Record, last_read: datetime | None, now: datetime) -> Record:
    """A new entry takes the present time if its date is in the future, or well before the feed's last read.

    It has been published, so it is not to be held back. And one that was dated by its day, or back-dated,
    would be too old for many subscribers as soon as it came.
    """
    if record.time is None:
        return record
    is_late = last_read and now - _OLDEST_NEWS <= record.time < min(last_read, now) - _USUAL_DELAY
    return _with_time(record, now) if is_late or record.time > now else record


def _with_time(record: Record, time: datetime | None) -> Record:
    """The record with another time, and with its own date in its data."""
    assert record.time is not None
    return record._replace(time=time, data=record.data | {_OWN_TIME: record.time.isoformat()})


def _keeps_its_time(old: StoredItem, date: datetime, now: datetime) -> bool:
    """Whether taking the entry's date would undo what `timed_as_news` did, or hold the item back."""
    own_time = old.data.get(_OWN_TIME) if isinstance(old.data, dict) else None
    return date > now or (own_time is not None and (date < old.time or own_time == date.isoformat()))


def edited(
    old: StoredItem, record: Record, boosts: Boosts, now: datetime, *, with_signals: bool
) -> Item | None:
    """The version to store, or None if it is no edit. Data changes only with the wording or the link."""
    if record.time and _keeps_its_time(old, record.time, now):
        record = _with_time(record, None)
    signal = signals.recorded(old)
    new = revised(replace(old, score=signal.base) if signal else old, record, boosts, now)
    has_new_data = is_reworded(old, new) or old.data.get("url") != new.data.get("url")
    new = replace(new, source=old.source, story=old.story, data=new.data if has_new_data else old.data)
    if signal and new.score == signal.base and (with_signals or old.score != signal.score):
        new = replace(new, score=old.score)  # The settings ask for no change, so one that somebody set stays.
    elif signal:
        fraction = signal.fraction if with_signals else 0
        new = signals.with_signal(new, replace(signal, base=new.score, fraction=fraction))
    is_same = (old.score, set(old.topics), old.time) == (new.score, set(new.topics), new.time)
    return None if is_same and not has_new_data else new


def is_reworded(old: Item, new: Item) -> bool:
    """Whether the title, text or linked page differs. Nothing else, such as a count, is worth a notice."""

    def wording(data: dict[str, Any]) -> object:
        # An entry with no id of its own is known by its link, so any change in that was found to be noise.
        page = recognising.page_of(data) if recognising.has_own_id(new.data) else None
        return data.get("title"), page, recognising.steady_text(data)

    return not isinstance(old.data, dict) or wording(old.data) != wording(new.data)
