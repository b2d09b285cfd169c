"""What a file says of one item."""

import hashlib
import json
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from newsdb.ingest.problems import Problem
from newsdb.values import checks
from newsdb.values.model import Item, Score

T = TypeVar("T")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Record(NamedTuple):
    """An item, with what `--revise` needs to tell the file's own values from defaults."""

    id: str
    topics: list[str]
    score: Score
    time: datetime | None
    data: dict[str, Any]
    has_topics: bool
    has_score: bool
    source: str | None = None
    story: str | None = None
    #: The story that comparing it with other items gave it, for want of one in the file.
    found_story: str | None = None
    #: Whether it is a feed's entry. The remaining fields are only for those.
    is_entry: bool = False
    aliases: Sequence[str] = ()
    #: Ids that other entries of the document could equally have been stored under.
    contested: Sequence[str] = ()
    #: The contested id that is most likely this entry's, for a caller that cannot look.
    likely: Sequence[str] = ()
    #: Whether `time` is when the entry was last edited, for want of when it was published.
    dated_by_edit: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.aliases

    def item(self) -> Item:
        story = self.story or self.found_story
        return Item(self.id, self.topics, self.score, self.time, self.data, self.aliases, self.source, story)


def stable_id(*parts: object) -> str:
    """An id that depends on the parts alone. Changing how it is made would deliver old items again."""
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=8).hexdigest()


def storable(value: T) -> T:
    """A copy that JSON can hold: NaN and infinities become null, and half a surrogate pair U+FFFD."""
    try:
        text = _SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False, default=str))
        copy: T = json.loads(text, parse_constant=lambda name: None)
    except RecursionError:
        raise Problem(f"a record must be nested at most {checks.MAX_DATA_DEPTH} deep") from None
    return copy
