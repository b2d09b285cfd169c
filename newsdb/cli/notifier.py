"""The messages behind `receive --notify`, which Apprise sends."""

import logging
import re
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

from newsdb import Delivery, InvalidInputError
from newsdb.cli import inert
from newsdb.cli.output import printable
from newsdb.cli.phrases import counted

#: What goes before the title of each kind of delivery.
MARKS = {"item": "", "correction": "Correction: ", "retraction": "Retracted: "}
_LONGEST_TITLE = 250
_WEB_LINK = re.compile(r"https?://\S{1,2000}", re.IGNORECASE)
# Webhooks, ntfy and e-mail show text as it is. Any other service may read markup in it.
_LITERAL_SERVICES = ("jsons", "forms", "xmls", "ntfys", "mailtos")
# Apprise and the libraries that it sends with log addresses, headers and bodies, tokens and all.
_TELLTALE_LOGS = ("apprise", "urllib3", "requests_oauthlib", "oauthlib")
_HTTP_STATUS = re.compile(r"\berror=(\d{3})\b")


class Message(NamedTuple):
    title: str
    body: str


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
        self._is_literal = all(
            service.secure_protocol in _LITERAL_SERVICES and service.notify_format != "markdown"
            for service in self._apprise
        )

    def handle(
        self, deliveries: Sequence[Delivery], *, keep_alive: Callable[[], object], every_seconds: float
    ) -> str | None:
        """Send one message, and return why that failed if it did."""
        title, body = message_for(deliveries, is_literal=self._is_literal)
        sent, log, listener = threading.Event(), logging.getLogger("apprise"), _StatusListener()

        def send() -> None:
            try:
                if self._apprise.notify(body, title, body_format="text"):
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


def message_for(deliveries: Sequence[Delivery], *, is_literal: bool) -> Message:
    """One item is its title over its link. Several are a digest."""
    stories = [(_headline(delivery), _link(delivery)) for delivery in deliveries]
    if not is_literal:
        stories = [(inert.text(headline), inert.link(link)) for headline, link in stories]
    if len(stories) > 1:
        return Message(
            counted(len(stories), "item"), "\n\n".join("\n".join(filter(None, each)) for each in stories)
        )
    [(headline, link)] = stories
    return Message(headline, link) if link else Message("", headline)  # A message must have a body.


def _headline(delivery: Delivery) -> str:
    title = printable((delivery.item.title or "").strip() or delivery.item.id)
    if len(title) > _LONGEST_TITLE:
        title = title[: _LONGEST_TITLE - 3] + "..."
    return MARKS[delivery.kind] + title


def _link(delivery: Delivery) -> str:
    data = delivery.item.data
    links = (data.get(name) for name in ("url", "link")) if isinstance(data, dict) else ()
    return next(
        (printable(link) for link in links if isinstance(link, str) and _WEB_LINK.fullmatch(link)), ""
    )


def _refusal(reason: str) -> InvalidInputError:
    return InvalidInputError(f"--notify or NEWSDB_NOTIFY {reason}")
