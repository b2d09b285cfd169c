"""A downloaded document as records, ready to be stored."""

import io
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urljoin, urlsplit

from newsdb import NewsDB, NewsDBError
from newsdb.feeds import addresses
from newsdb.feeds.download import Answer
from newsdb.feeds.rows import Row
from newsdb.ingest import BadFileError, Options, read
from newsdb.ingest.records import Record
from newsdb.ingest.revising import final_records
from newsdb.ingest.scores import Boosts
from newsdb.model import Item

#: A change in anything else, such as a count of comments, is no edit that a reader should be told of.
_WORDING = ("title", "url", "summary", "content", "content_text", "content_html")


def records_of(db: NewsDB, row: Row, answer: Answer) -> list[Record]:
    """The entries, oldest first. One that is stored has the id by which `db.item` finds it.

    Raises `BadFileError`, whose text is the end of a sentence about the feed, if the document is no feed.
    """
    assert answer.document is not None
    settings = row.settings
    options = Options(
        topics=settings.topics,
        score=settings.score,
        boosts=settings.boosts,
        feed_name=row.name,
        served_as=answer.content_type,
    )
    secrets = addresses.Secrets(row.address, answer.moved_to, answer.sender)
    try:
        with read(io.BytesIO(answer.document), options) as file:
            records = [
                each for batch in final_records(file, db.item, Boosts(options.boosts)) for each in batch
            ]
    except BadFileError as error:
        raise BadFileError(secrets.removed_from(str(error).removeprefix("standard input")[2:])) from None
    except NewsDBError:
        raise
    except Exception as error:  # A document that trips the reader must not stop the other feeds.
        raise BadFileError(f"cannot be read: it caused {type(error).__name__}") from error
    return [_completed(record, row, answer.sender, secrets) for record in records]


def _completed(record: Record, row: Row, sender: str, secrets: addresses.Secrets) -> Record:
    """The record with what only the address can tell, and without the address's secrets."""
    data: dict[str, Any] = record.data | {"feed_key": row.name}
    if isinstance(link := data.get("url"), str) and link:
        with suppress(ValueError):
            data["url"] = link if urlsplit(link).scheme else urljoin(sender, link)
    return record._replace(
        data=secrets.removed_from(data),
        topics=secrets.removed_from(record.topics),
        source=record.source or urlsplit(sender).netloc.removeprefix("www."),
    )


def edited(old: Item, new: Item) -> Item | None:
    """The version to store, or None if it is no edit. It keeps the old data unless the wording changed."""
    if not isinstance(old.data, dict) or any(old.data.get(name) != new.data.get(name) for name in _WORDING):
        return new
    is_same = (old.score, set(old.topics), old.time) == (new.score, set(new.topics), new.time)
    return None if is_same else replace(new, data=old.data)
