"""A subscriber's address, which is an Apprise URL. It is a secret, so no error, log or repr repeats it."""

import logging
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from newsdb.errors import InvalidInputError

#: The `via` of every subscriber that has an address.
LABEL = "notify"
_LONGEST_URL = 16_000

_is_parsing = ContextVar("is_parsing", default=False)


@dataclass(frozen=True)
class Address:
    """Where a subscriber's notifications go."""

    url: str = field(repr=False)


def checked(url: object) -> str:
    """The URL as it is stored. Raises `InvalidInputError` as `services_of` does."""
    if not isinstance(url, str):
        raise InvalidInputError(f"the address must be a string, not of the type {type(url).__name__}")
    url = url.strip().removeprefix("\ufeff")
    if len(url) > _LONGEST_URL:
        raise InvalidInputError(f"the address must be at most {_LONGEST_URL:,} characters long")
    if not url.isprintable():
        raise InvalidInputError("the address must be one line of text: put commas between several URLs")
    services_of(url)
    return url


def services_of(url: str) -> list[Any]:
    """Apprise's plugin for each of the URLs in an address. Nothing is sent.

    Raises `InvalidInputError` if Apprise is not installed, or does not know one of them.
    """
    try:
        from apprise import Apprise, AppriseAsset
    except ImportError:
        raise InvalidInputError("notifications need Apprise: pip install 'newsdb[notify]'") from None

    # By default Apprise would send its logo along. It would also send from a pool of threads that all
    # addresses share, and give up on a message that it may then still deliver.
    found = Apprise(
        asset=AppriseAsset(image_url_mask="", image_url_logo="", async_mode=False, service_timeout=0)
    )
    logging.getLogger("apprise").addFilter(_is_of_no_address)  # Adding it again changes nothing.
    token = _is_parsing.set(True)
    try:
        is_known = found.add(url)
    finally:
        _is_parsing.reset(token)
    if not is_known or not len(found):
        raise InvalidInputError("the address is no URL that Apprise knows, such as ntfys://example.org/mine")
    return list(found)


def _is_of_no_address(_: logging.LogRecord) -> bool:
    """Apprise logs the URLs that it reads. What it logs for the rest of the program is left alone."""
    return not _is_parsing.get()
