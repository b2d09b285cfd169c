"""Keeps a feed's secrets out of the HTTP client's logs. The application's own requests are left alone."""

import logging
from contextvars import ContextVar

import httpx

from newsdb.feeds.addresses import Secrets

#: Those of the feed that the current task is asking for.
secrets_in_use: ContextVar[Secrets] = ContextVar("secrets_in_use")


def _hide_secrets(record: logging.LogRecord) -> bool:
    """httpx logs every address that it asks, and the server's own words for the status."""
    if (secrets := secrets_in_use.get(None)) and isinstance(record.args, tuple):
        record.args = tuple(
            secrets.shown(str(each)) if isinstance(each, httpx.URL) else secrets.removed_from(each)
            for each in record.args
        )
    return True


def _keep_only_the_event(record: logging.LogRecord) -> bool:
    """httpcore follows an event's name with whole headers, which hold cookies and signed addresses."""
    if secrets_in_use.get(None):
        record.msg, record.args = record.getMessage().partition(" ")[0], ()
    return True


logging.getLogger("httpx").addFilter(_hide_secrets)
# A logger's filter does not see its children.
for _part in "connection", "http11", "http2", "proxy", "socks":
    logging.getLogger(f"httpcore.{_part}").addFilter(_keep_only_the_event)
