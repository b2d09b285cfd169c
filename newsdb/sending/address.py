"""An Apprise URL, or several. It is a secret, so nothing that Apprise says of it is repeated."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from apprise import Apprise, OverflowMode
from w3lib.url import safe_url_string

from newsdb.sending import faults, messages, watching
from newsdb.sending.entries import Entry
from newsdb.sending.faults import Fault
from newsdb.sending.outlets import Outlet

#: How long an answer is waited for. Apprise's 4 seconds make a slow service get a copy at every retry.
_PATIENCE_S = 60.0
#: A proxy may refuse a request with a longer header.
_LONGEST_CLICK = 4000


class Outcome(NamedTuple):
    #: Whether any recipient has the message. Others may have missed it.
    has_arrived: bool
    faults: list[Fault]


class Address:
    """Sends one message at a time to every recipient, in the calling thread."""

    def __init__(self, plugins: Sequence[Any]) -> None:
        self._services = [_Service(plugin) for plugin in plugins]
        self.shows_urgency = any(service.is_ntfy for service in self._services)

    def divide(self, entries: Sequence[Entry]) -> list[tuple[slice, str]]:
        """Which of the entries make each message, and what ends its subject."""
        parts = messages.divide(entries, [service.outlet for service in self._services])
        return [(part, messages.label_of(number, len(parts))) for number, part in enumerate(parts, 1)]

    def send(self, part: Sequence[Entry], label: str, *, is_urgent: bool) -> Outcome:
        outcomes = [service.send(part, label, is_urgent=is_urgent) for service in self._services]
        if len(outcomes) == 1:
            return outcomes[0]
        placed = [
            fault._replace(cause=f"{fault.cause} at URL {number}")
            for number, outcome in enumerate(outcomes, 1)
            for fault in outcome.faults
        ]
        return Outcome(any(outcome.has_arrived for outcome in outcomes), placed)


class _Service:
    """Apprise's plugin for one URL, set up so that it neither loses nor repeats a message."""

    def __init__(self, plugin: Any) -> None:
        self.outlet, self.is_ntfy = Outlet(plugin), plugin.service_name == "ntfy"
        self._plugin, self._apprise = plugin, Apprise(plugin, asset=plugin.asset)
        self._is_taken_by_some = False

        plugin.overflow_mode = OverflowMode.UPSTREAM  # Messages come fitted, and must not be cut again.
        plugin.optional = False  # Apprise would report a failure as a success.
        given = vars(plugin)  # A timeout is here only if the URL gives it.
        patience_s = given.setdefault("socket_read_timeout", _PATIENCE_S)
        if self.outlet.is_mail:  # smtplib has one timeout, for connecting and for each answer.
            given.setdefault("socket_connect_timeout", patience_s)
        if plugin.service_name in ("Discord", "Fluxer", "Guilded"):
            # These would mention whoever follows an @ in a link, besides those that the URL names.
            mention = plugin.ping_payload
            plugin.ping_payload = lambda *_: mention(" ".join(plugin.ping))
        self._note_each_recipient()

    def _note_each_recipient(self) -> None:
        """A plugin with several recipients calls `mark_delivered` for each that takes the message."""
        mark = self._plugin.mark_delivered
        has_several = len(self._plugin) > self._plugin.retry + 1  # Apprise counts each try as a recipient.

        def mark_delivered(key: object, per_message: bool = False) -> None:
            self._is_taken_by_some |= has_several and not per_message  # `per_message` is for a picture.
            mark(key, per_message)

        self._plugin.mark_delivered = mark_delivered

    def send(self, part: Sequence[Entry], label: str, *, is_urgent: bool) -> Outcome:
        message = messages.message_for(part, self.outlet, label)
        headers = self._ntfy_headers(part, is_urgent=is_urgent) if self.is_ntfy else {}
        self._is_taken_by_some = False
        with watching.watch(headers, self._plugin.port) as seen:
            if self._apprise.notify(message.body, message.title, body_format=message.format):
                return Outcome(has_arrived=True, faults=[])
        otherwise = faults.UNEXPLAINED if seen.last_answer is None else faults.of_response(seen.last_answer)
        found = list(dict.fromkeys(seen.faults)) or [otherwise]
        return Outcome(self._is_taken_by_some or seen.is_partly_taken, found)

    def _ntfy_headers(self, part: Sequence[Entry], *, is_urgent: bool) -> dict[str, str]:
        """Apprise's own `click` would encode the link again, and turn %20 into %2520."""
        headers = {}
        if len(part) == 1 and self._plugin.click is None and (click := _in_ascii(part[0].link)):
            headers["X-Click"] = click
        if is_urgent and self._plugin.priority != "max":
            headers["X-Priority"] = "high"
        return headers


def _in_ascii(link: str) -> str:
    """The link as a header can hold it, or "" if it cannot."""
    try:
        link = link if link.isascii() else safe_url_string(link)
    except ValueError:
        return ""
    return link if link.isascii() and len(link) <= _LONGEST_CLICK else ""
