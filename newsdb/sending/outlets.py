"""What each service can be sent: in which format, with which escapes, and how much of it."""

import json
import re
from typing import NamedTuple

from apprise import NotifyBase, NotifyFormat
from apprise.conversion import convert_between

from newsdb.sending import chat_escaping

# Apprise's limits are in characters, but many services count bytes. These are known not to.
_COUNT_CHARACTERS = {"Discord", "Mastodon", "Mattermost", "Pushover", "Slack", "Telegram"}
# Where a service takes less than Apprise says. ntfy turns 4,096 bytes into a file, which most servers refuse.
# A Matrix event holds 64 KiB, in which the text may stand twice, and encrypted.
_MOST_BYTES = {"ntfy": 4095, "Matrix": 16_000}
# Apprise states no limit for mail. Servers commonly take 10 MB, and a page travels twice, encoded.
_MOST_BYTES_OF_MAIL = 1_000_000
# A line of a mail may have 998 bytes. Apprise puts the subject on one, and spells each byte in up to three.
_MOST_BYTES_OF_SUBJECT = 320
# Chat services that take HTML take only a few tags of it, and short messages.
_ROOM_FOR_A_PAGE = 32_768
# Like mail, these show text as it is. Any other service may read markup in it.
_LITERAL_SERVICES = {"JSON", "Form", "XML", "ntfy"}
_LINK_IN_TEXT = re.compile(r"(https?://[\w-]+(?:\.[\w-]+)+(?::\d+)?/\S*[^\s.,:;!?)\]\"'])", re.IGNORECASE)
#: What Apprise adds where it joins a title to a body.
_JOINTS = {NotifyFormat.TEXT: "\r\n", NotifyFormat.MARKDOWN: "# **\n", NotifyFormat.HTML: "<b></b><br />\r\n"}


class Message(NamedTuple):
    title: str
    body: str
    format: NotifyFormat


class Outlet:
    """One service's demands on a message."""

    def __init__(self, service: NotifyBase) -> None:
        self._service, self._name = service, str(service.service_name)
        #: Mail needs a subject, even if that only repeats the body.
        self.is_mail = "bcc" in service.template_args
        wants_markdown = service.resolve_format(NotifyFormat.TEXT) == NotifyFormat.MARKDOWN
        # In turning text into Markdown, Apprise puts backslashes into links. Only Telegram needs them there.
        is_markdown = wants_markdown and self._name != "Telegram"
        #: The format of all but a page.
        self.format = NotifyFormat.MARKDOWN if is_markdown else NotifyFormat.TEXT
        self._is_literal = (self.is_mail or self._name in _LITERAL_SERVICES) and not wants_markdown
        self._most: int = _MOST_BYTES.get(self._name, service.body_maxlen)
        if self.is_mail and self._most == NotifyBase.body_maxlen:
            self._most = _MOST_BYTES_OF_MAIL
        self.takes_pages: bool = (
            self._most >= _ROOM_FOR_A_PAGE
            and service.resolve_format() == NotifyFormat.HTML
            and service.overflow_mode == "upstream"
        )
        drops_blank_lines = self._as_sent("a\n\nb", self.format) == self._as_sent("a\nb", self.format)
        #: What goes between the entries of a digest.
        self.separator = "\n\u2014\u2014\u2014\n" if drops_blank_lines else "\n\n"

    def title(self, line: str) -> str:
        """A title is plain text, unless the service has no titles and Apprise joins it to the body."""
        return self._escaped(line, self.format if self._service.title_maxlen <= 0 else NotifyFormat.TEXT)

    def line(self, line: str) -> str:
        """A line of the body, in which nothing acts as markup and each link stays whole."""
        return self._escaped(line, self.format)

    def link(self, link: str) -> str:
        return self._escaped_link(link, self.format) if link and not self._is_literal else link

    def _escaped(self, line: str, format: NotifyFormat) -> str:
        if self._is_literal:
            return line
        pieces = _LINK_IN_TEXT.split(line)
        pieces[::2] = map(chat_escaping.text, pieces[::2])
        pieces[1::2] = (self._escaped_link(link, format) for link in pieces[1::2])
        return "".join(pieces)

    def _escaped_link(self, link: str, format: NotifyFormat) -> str:
        # Where Apprise rewrites Markdown for a service, only angle brackets keep it from rewriting a link.
        is_rewritten = type(self._service).dialect_convert is not NotifyBase.dialect_convert
        link = chat_escaping.link(link)
        return f"<{link}>" if format == NotifyFormat.MARKDOWN and is_rewritten else link

    def takes_title(self, title: str) -> bool:
        """Whether the service takes this title, if the whole message fits."""
        most = self._service.title_maxlen
        if self.is_mail and _bytes(title) > _MOST_BYTES_OF_SUBJECT:
            return False
        return most <= 0 or _characters(title) <= most

    def takes(self, message: Message) -> bool:
        """Whether the service takes it whole. The title counts too, since many join it to the body."""
        service, title = self._service, message.title
        if 0 < service.body_max_line_count <= message.body.count("\n"):
            return False
        if title and service.title_maxlen <= 0:
            title = self._as_sent(title, message.format) + _JOINTS[service.resolve_format(message.format)]
        elif title:
            title += _JOINTS[NotifyFormat.TEXT]
        text = title + self._as_sent(message.body, message.format)
        # Apprise spells each letter beyond ASCII in six bytes, and sends ntfy a file if that is too long.
        if self._name == "ntfy" and len(json.dumps(text)) > service.body_maxlen:
            return False
        return (_characters if self._name in _COUNT_CHARACTERS else _bytes)(text) <= self._most

    def _as_sent(self, text: str, source: NotifyFormat) -> str:
        target = self._service.resolve_format(source)
        converted = convert_between(source, target, text)  # type: ignore[no-untyped-call]
        return self._service.dialect_convert(converted, target)


def _bytes(text: str) -> int:
    return len(text.encode())


def _characters(text: str) -> int:
    """As JavaScript counts them, so that an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
