"""The fields of a draft and of a correction, and the item that they stand for."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from newsdb import InvalidInputError, Item, StoredItem
from newsdb.sending import link_of
from newsdb.values import time_zones
from newsdb.values.checks import refusal
from newsdb.web.console.forms import LINES, NUMBER, PROSE, SWITCH, TEXT, TIME, Field, Form

#: These are kept in the item's data.
_TEXTS = [
    Field("title", TEXT, "Title"),
    Field("summary", PROSE, "Summary"),
    Field("url", TEXT, "Link", example="https://example.org/story"),
]
_FACTS = [
    Field("topics", LINES, "Topics", "One on each line.", "town/council"),
    Field("score", NUMBER, "Score", "How much it matters. Higher is better.", "5"),
    Field("source", TEXT, "Source", "Who reports it."),
    Field("story", TEXT, "Story", "Items with the same name here tell the same news."),
]
_ID = Field("id", TEXT, "Id", "An id is accepted once, so pressing Send twice does no harm.")
_HOLD = Field("time", TIME, "Hold until", "Leave it empty to send it now.")
_NEW_TIME = Field("time", TIME, "New time", "Leave it empty to keep the time that it has.")
_NOTIFY = Field(
    "notify", SWITCH, "Tell those who had it", "If they hear of corrections. Turn it off for a typo."
)


def blank_draft() -> Form:
    return Form.of([*_TEXTS, *_FACTS, _HOLD, _ID], {"id": f"draft-{secrets.token_hex(4)}"})


def draft_in(form: Form, zone: str) -> Item:
    if not form.value("title"):
        raise InvalidInputError("title must be filled in")
    return Item(
        form.value("id") or "",
        form.value("topics"),
        form.value("score") or 0,
        _time(form, zone),
        _with_texts({}, {each.name: form.value(each.name) for each in _TEXTS}),
        source=form.value("source"),
        story=form.value("story"),
    )


def correction_of(item: StoredItem) -> Form:
    """A text has a field only if changing it would overwrite nothing else in the data."""
    data = {} if item.data is None else item.data
    texts = {each: data.get(_key(data, each.name)) for each in _TEXTS} if isinstance(data, dict) else {}
    values = {each.name: text for each, text in texts.items() if isinstance(text, str | None)}
    fields = [*(each for each in _TEXTS if each.name in values), *_FACTS, _NEW_TIME, _NOTIFY]
    return Form.of(
        fields, values | {each.name: getattr(item, each.name) for each in _FACTS} | {"notify": True}
    )


def changes_in(form: Form, item: StoredItem, zone: str) -> dict[str, Any]:
    """The keywords for `revise`, but for `notify`."""
    touched = form.changes({"topics": item.topics})
    changes = {each.name: touched[each.name] for each in _FACTS if each.name in touched}
    if "score" in changes:
        changes["score"] = changes["score"] or 0
    if texts := {each.name: touched[each.name] for each in _TEXTS if each.name in touched}:
        changes["data"] = _with_texts(item.data or {}, texts)
    if time := _time(form, zone):
        changes["time"] = time
    return changes


def _key(data: Mapping[str, Any], name: str) -> str:
    """A feed's entry has its address under "link"."""
    return "link" if name == "url" and "url" not in data and "link" in data else name


def _with_texts(data: Mapping[str, Any], texts: Mapping[str, str | None]) -> dict[str, Any]:
    if (url := texts.get("url")) and not link_of(Item("", (), data={"url": url})):
        raise refusal("url", "an address that begins with http:// or https://", url)
    keyed = {_key(data, name): text for name, text in texts.items()}
    return {key: value for key, value in {**data, **keyed}.items() if value is not None or key not in keyed}


def _time(form: Form, zone: str) -> datetime | None:
    """The browser gives a time without a zone, and the page's script names the viewer's."""
    if not (text := form.value("time")):
        return None
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise refusal("time", "a date and a time of day, such as 2030-03-04 09:00", text) from None
    return time if time.tzinfo else time.replace(tzinfo=time_zones.parse("the zone of time", zone))
