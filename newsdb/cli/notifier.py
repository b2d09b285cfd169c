"""Sends the messages of `receive --notify`, through Apprise."""

import logging
import re
import threading
from collections.abc import Callable, Sequence
from typing import Any

from newsdb import Delivery, InvalidInputError
from newsdb.cli.messages import Outlet, message_for

# Webhooks, ntfy and e-mail show text as it is. Any other service may read markup in it.
_LITERAL_SERVICES = ("jsons", "forms", "xmls", "ntfys", "mailtos")
# Chat services that take HTML take only a few tags of it, and short messages.
_ROOM_FOR_A_PAGE = 32_768
# Apprise and the libraries that it sends with log addresses, headers and bodies, tokens and all.
_TELLTALE_LOGS = ("apprise", "urllib3", "requests_oauthlib", "oauthlib")
_HTTP_STATUS = re.compile(r"\berror=(\d{3})\b")


class Notifier:
    """Sends deliveries to an Apprise URL. The URL is a secret, so nothing that Apprise says is repeated."""

    def __init__(self, url: str) -> None:
        try:
            import apprise
        except ImportError:
            raise _refusal("needs Apprise: pip install 'newsdb[notify]'") from None
        for name in _TELLTALE_LOGS:  # For good, since some services log out only when the program ends.
            logging.getLogger(name).propagate = False
        # By default Apprise would send its logo along.
        self._apprise = apprise.Apprise(asset=apprise.AppriseAsset(image_url_mask="", image_url_logo=""))
        if not self._apprise.add(url):
            raise _refusal("is no URL that Apprise knows; one looks like ntfys://example.org/mine")
        self._outlet = _outlet(list(self._apprise))

    def handle(
        self, deliveries: Sequence[Delivery], *, keep_alive: Callable[[], object], every_seconds: float
    ) -> str | None:
        """Send one message, and return why that failed if it did."""
        message = message_for(deliveries, self._outlet)
        sent, log, listener = threading.Event(), logging.getLogger("apprise"), _StatusListener()

        def send() -> None:
            try:
                if self._apprise.notify(message.body, message.title, body_format=message.format):
                    sent.set()
            except Exception:  # Its text may hold the URL.
                return

        sender = threading.Thread(target=send, daemon=True)  # Ctrl-C need not wait for a slow service.
        log.addHandler(listener)
        try:
            sender.start()
            sender.join(every_seconds)
            while sender.is_alive():
                keep_alive()
                sender.join(every_seconds)
        finally:
            log.removeHandler(listener)
        if sent.is_set():
            return None
        return f"the notification failed{f' with HTTP {listener.status}' if listener.status else ''}"


class _StatusListener(logging.Handler):
    """Apprise reports the status of a refusal only in its log."""

    status: str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING and (found := _HTTP_STATUS.search(record.getMessage())):
            self.status = found[1]


def _outlet(services: list[Any]) -> Outlet:
    """What all of these services can be sent. A page that Apprise cut to length would be broken."""
    most_bytes = min(service.body_maxlen for service in services)
    return Outlet(
        is_literal=all(
            service.secure_protocol in _LITERAL_SERVICES and service.resolve_format() != "markdown"
            for service in services
        ),
        takes_pages=most_bytes >= _ROOM_FOR_A_PAGE
        and all(
            service.resolve_format() == "html" and service.overflow_mode == "upstream" for service in services
        ),
        most_bytes=most_bytes,
    )


def _refusal(reason: str) -> InvalidInputError:
    return InvalidInputError(f"--notify or NEWSDB_NOTIFY {reason}")
