"""The tokens in the links to a reader's own page and feed. Each is a subscription's key, signed."""

import base64
import hmac
import re
import struct
from dataclasses import dataclass, field
from typing import Literal

TokenKind = Literal["reader", "feed"]

_KEY = struct.Struct(">q")
_SIGNATURE_BYTES = 22  # With the key, this makes 40 characters that need no padding.


@dataclass(frozen=True)
class Link:
    """A subscriber's two tokens. Each is safe in a URL, and neither can be worked out from the other."""

    #: For the reader's own page.
    token: str = field(repr=False)
    #: For the Atom feed of what the reader was sent.
    feed_token: str = field(repr=False)


@dataclass(frozen=True)
class LinkHolder:
    """Whom a token stands for, and which of a `Link`'s two it is."""

    subscriber: str
    kind: TokenKind


def signed(key: int, secret: str) -> Link:
    def token(kind: TokenKind) -> str:
        signature = hmac.digest(secret.encode(), kind.encode(), "sha256")[:_SIGNATURE_BYTES]
        return base64.urlsafe_b64encode(_KEY.pack(key) + signature).decode()

    return Link(token("reader"), token("feed"))


def claimed_key(token: object) -> int | None:
    """The key of the subscription that a token claims to be for, if it has the form of a token."""
    if not isinstance(token, str) or not re.fullmatch(r"[\w-]{40}", token, re.ASCII):
        return None
    key: int = _KEY.unpack_from(base64.urlsafe_b64decode(token))[0]
    return key


def kind_of(token: str, link: Link) -> TokenKind | None:
    """Which of a link's tokens this is. The time taken does not tell how much of a wrong one is right."""
    if hmac.compare_digest(token, link.token):
        return "reader"
    return "feed" if hmac.compare_digest(token, link.feed_token) else None
