"""What comes of asking for a feed."""

from dataclasses import dataclass, field
from datetime import timedelta

from newsdb.repository.feeds import Validators


@dataclass
class Answer:
    """With neither an error nor a document, the feed is unchanged, unless it was put off."""

    http_status: int | None = None
    error: str | None = None
    retry_after: timedelta | None = None
    #: It was not asked, because its host had just answered 429 for another feed.
    is_put_off: bool = False
    #: The 410 is the feed's own, and not that of some address to which it points for now.
    is_gone: bool = False
    document: bytes | None = field(default=None, repr=False)
    content_type: str = ""
    #: What the download has left of the timeout, for parsing.
    time_left_s: float = 0
    validators: Validators | None = None
    #: The last address that was asked, and the last that only lasting steps led to.
    sender: str = field(default="", repr=False)
    moved_to: str | None = field(default=None, repr=False)
    #: A web page on the way named the feed.
    from_page: bool = False


class Failure(Exception):
    """Why there is no document, as the end of a sentence about the feed."""
