"""`search`: the newest items with a text in their id, title or link, whatever the letter case and accents.

Only `words.plain` knows which texts count as the same, so Python decides. The database first rules out the
items that it can judge by itself: those that are all ASCII, and have the text nowhere in their id or data.
"""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sqlalchemy import Text, or_, select, tuple_

from newsdb.repository import channels, item_rows
from newsdb.repository.channels import Scope
from newsdb.repository.item_rows import IS_RETRACTED
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, is_ascii, may_be_like, param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values import words
from newsdb.values.checks import INT_MAX
from newsdb.values.model import StoredItem

LONGEST_PAGE = 500
_SEARCHED_IN_DATA = "title", "url", "link"
#: A pattern has a wildcard for each of these. JSON escapes some, some are special in a pattern, and a
#: backtick counts as an apostrophe.
_NOT_LITERAL = re.compile(r"""[\x00-\x1f"\\%_']""")

_parse = json.JSONDecoder().raw_decode


def search(tx: Transaction, scope: Scope, part: str, n: int) -> list[StoredItem]:
    """`part` must have been made plain."""
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return []
    keys = list(islice(_matching(tx, channel.id, part, first_page=n), n))
    rows = item_rows.by_key(tx, keys)
    return [item_rows.to_item(*rows[key][2:]) for key in keys]


def _matching(tx: Transaction, channel: int, part: str, first_page: int) -> Iterator[int]:
    """The keys of the items that have the text, newest first. A page is read only when it is needed."""
    pattern = f"%{_NOT_LITERAL.sub('%', part)}%"
    size, (time, last_key) = min(first_page, LONGEST_PAGE), (INT_MAX, INT_MAX)
    while True:
        page = _possible.rows(tx, channel=channel, pattern=pattern, time=time, item=last_key, n=size)
        for _, key, name, data in page:
            if part in words.plain(name) or (data and _is_in_data(part, _parse(data)[0])):
                yield key
        if len(page) < size:
            return
        size, (time, last_key) = min(2 * size, LONGEST_PAGE), page[-1][:2]


def _is_in_data(part: str, data: Any) -> bool:
    for name in _SEARCHED_IN_DATA if isinstance(data, dict) else ():
        if isinstance(text := data.get(name), str) and part in words.plain(text):
            return True
    return False


@Query
def _possible() -> Statement:
    """The next `n` items before a time and key that may be like the `pattern`, or are not all ASCII."""

    def may_have_it(text: Expression) -> Expression:
        return or_(~is_ascii(text), may_be_like(text, param("pattern", Text)))

    item = items.c
    return (
        select(item.timestamp, item.id, item.name, item.data)
        .where(item.channel_id == param("channel"), item.timestamp <= param("time"))
        .where(tuple_(item.timestamp, item.id) < tuple_(param("time"), param("item")))
        .where(or_(may_have_it(item.name), may_have_it(item.data)), ~IS_RETRACTED)
        .order_by(item.timestamp.desc(), item.id.desc())
        .limit(param("n"))
    )
