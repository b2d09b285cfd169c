"""What happens while Apprise sends a message.

Apprise tells its caller only whether every recipient of a URL took a message. It keeps back the HTTP status,
`Retry-After`, and the errors of the network and of SMTP. So importing this module wraps
`requests.Session.send` and filters Apprise's log. Both act only for a thread that is within `watch`.
"""

import logging
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import requests

from newsdb.sending import faults
from newsdb.sending.faults import Fault

#: A service that asks for no longer than this is waited for, once, so that a digest can be finished.
_SHORT_WAIT_S = 10
# Apprise and the libraries that it sends with log addresses, headers and bodies, tokens and all.
_TELLTALE_LOGS = ("apprise", "urllib3", "requests_oauthlib", "oauthlib")


@dataclass
class Watch:
    """What has been seen of one message to one service."""

    #: Added to each HTTP request.
    headers: Mapping[str, str]
    #: The port of a service that is not reached by HTTP.
    port: int | None
    faults: list[Fault] = field(default_factory=list)
    #: The last answer that had no fault in its status. Some services refuse a message in the text of one.
    last_answer: requests.Response | None = None
    #: Whether a mail server took the message for some recipients, and refused it for others.
    is_partly_taken: bool = False


_current: ContextVar[Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watch(headers: Mapping[str, str], port: int | None) -> Iterator[Watch]:
    token = _current.set(seen := Watch(headers, port))
    try:
        yield seen
    finally:
        _current.reset(token)


def _send(session: requests.Session, request: requests.PreparedRequest, **options: Any) -> requests.Response:
    if (seen := _current.get()) is None:
        return _send_unwatched(session, request, **options)
    if not any(fault.kind == "busy" for fault in seen.faults):
        request.headers.update(seen.headers)
        try:
            response = _send_patiently(session, request, options)
        except OSError as error:
            url = urlsplit(request.url or "")
            seen.faults += faults.of_error(error, url.port or (443 if url.scheme == "https" else 80))
            raise
        if response.ok:
            seen.last_answer = response
            return response
        seen.faults.append(fault := faults.of_response(response))
        if fault.kind != "busy":
            return response
    # Apprise would go on to the next recipient, and for some services would sleep for as long as it was told.
    raise requests.RequestException("the service is busy")


def _send_patiently(
    session: requests.Session, request: requests.PreparedRequest, options: dict[str, Any]
) -> requests.Response:
    token = _current.set(None)  # A redirect is sent by a call within this one.
    try:
        response = _send_unwatched(session, request, **options)
        wait_s = faults.of_response(response).wait_s
        if wait_s is None or wait_s > _SHORT_WAIT_S:
            return response
        time.sleep(wait_s)
        return _send_unwatched(session, request, **options)
    finally:
        _current.reset(token)


def _read_log(record: logging.LogRecord) -> bool:
    """Apprise logs while it handles an error, so the error itself is at hand. No handler gets the record."""
    if (seen := _current.get()) is None:
        return True
    error = sys.exception()
    if isinstance(error, OSError) and not isinstance(error, requests.RequestException):
        seen.faults += faults.of_error(error, seen.port)
    match record.msg, record.args:
        case "SMTP recipient %s was refused: %s %s", (str(mailbox), int(code), _):
            seen.is_partly_taken = True
            seen.faults.append(faults.of_recipient(mailbox, code))
    return False


_send_unwatched = requests.Session.send
requests.Session.send = _send  # type: ignore[method-assign, assignment]
logging.getLogger("apprise").addFilter(_read_log)
logging.getLogger("apprise").setLevel(logging.DEBUG)  # An error of SMTP is logged at no higher level.
for _name in _TELLTALE_LOGS:  # For good, since some services log out only when the program ends.
    logging.getLogger(_name).propagate = False
