"""What a user can say about a file."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Literal

from newsdb.values import checks
from newsdb.values.model import Score

DecimalMark = Literal["point", "comma"]
NAMED_TIME_FORMATS = ("dmy", "mdy", "unix", "unix-ms", "excel")


@dataclass(frozen=True, kw_only=True)
class Options:
    """How records become items. A value that no file could satisfy raises InvalidInputError."""

    #: Fields of a table or JSON record, in any letter case, or dotted paths. None means the usual name.
    id_field: str | None = None
    time_field: str | None = None
    score_field: str | None = None
    topic_field: str | None = None
    title_field: str | None = None
    url_field: str | None = None
    #: These two have no usual name: a field called "story" may well hold the article.
    source_field: str | None = None
    story_field: str | None = None
    #: The dotted path to the records in each JSON value. "." is the value itself, and None looks for them.
    records: str | None = None
    #: Given to every item, after its own topics.
    topics: Sequence[str] = ()
    #: The score of an item that has none. None is 0, but leaves a revised entry the score that it has.
    score: Score | None = None
    #: Words, and what each adds to the score of an item that mentions it.
    boosts: Mapping[str, Score] = field(default_factory=dict)
    #: A `strptime` pattern or one of NAMED_TIME_FORMATS.
    time_format: str | None = None
    #: The zone of times that state none.
    tz: tzinfo | None = None
    decimal: DecimalMark | None = None
    encoding: str | None = None
    #: Stands in for a feed's own identity, and keeps its entries apart from those of every other feed.
    feed_name: str | None = None
    #: Goes before each category of a feed's entry to make a topic.
    category_prefix: str = ""
    #: The Content-Type that a server sent the input with, or "" if it sent none. It must then be a feed.
    served_as: str | None = None
    #: The address that it came from, against which a feed's relative links are resolved.
    served_from: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "topics", checks.topics("--topic", self.topics))
        if self.score is not None:
            object.__setattr__(self, "score", checks.score("--score", self.score))
        for word, amount in self.boosts.items():
            checks.identifier("the word of --boost", word.strip())
            checks.score("the amount of --boost", amount)
        if self.records == "":
            raise checks.refusal("--records", "a path such as data.items, or .", self.records)
        if self.time_format not in (None, *NAMED_TIME_FORMATS) and "%" not in str(self.time_format):
            wanted = f"{', '.join(NAMED_TIME_FORMATS)} or a pattern such as '%d/%m/%Y %H:%M'"
            raise checks.refusal("--time-format", wanted, self.time_format)
        if self.encoding is not None:
            try:
                io.TextIOWrapper(io.BytesIO(), self.encoding)
            except LookupError:
                raise checks.refusal("--encoding", "a name such as cp1252", self.encoding) from None
