"""The fields of a rule's form, and the options that they stand for."""

import re
from collections.abc import Mapping
from typing import Any

from newsdb.values import times
from newsdb.web.console.forms import LINES, NUMBER, SWITCH, TEXT, WEIGHTS, Field, Form, Kind

_LIMITS = Kind(
    "text",
    lambda limit: limit if isinstance(limit, str) else ", ".join(limit),
    lambda _, text: re.split(r"\s*(?:,\s|(?<!\d),|;|\sand\s)\s*", text) if text else None,
)
_ONE_A_LINE = "One on each line."

#: The first group is always open. The others open if something in them is set.
GROUPS = {
    "The essentials": [
        Field(
            "topics",
            LINES,
            "Topics",
            "One on each line. * is everything, and town/* is town and all below it.",
        ),
        Field(
            "limit",
            _LIMITS,
            "Limit",
            "Only the best are sent. Leave it empty to send every item.",
            "5/d, 2/h",
        ),
        Field(
            "urgent_score",
            NUMBER,
            "Urgent from",
            "From this score up, an item passes the limit and quiet hours.",
        ),
        Field("min_score", NUMBER, "Lowest score", "Items that score less are never sent."),
        Field("pace", SWITCH, "Keep room for better news", "Fewer items in all, but the best go at once."),
        Field(
            "distinct", SWITCH, "Send each story only once", "Other reports of the same story are skipped."
        ),
    ],
    "When to send": [
        Field(
            "quiet", TEXT, "Quiet hours", "Only urgent items go in these hours.", "23:00-07:00 Europe/Paris"
        ),
        Field("digest", TEXT, "Digest", "Send the best items together at these times.", "07:00 Europe/Paris"),
        Field("max_age", TEXT, "Too old after", "Usually a day, or twice the time of the limit.", "6h"),
        Field("story_gap", TEXT, "A story begins anew after", "This long a silence. Usually a week.", "12h"),
    ],
    "What to leave out": [
        Field("mute", LINES, "Muted words", "Titles with any of these are skipped. " + _ONE_A_LINE),
        Field("keywords", LINES, "Required words", "Titles must have one of these. " + _ONE_A_LINE),
        Field("exclude", LINES, "Muted topics", _ONE_A_LINE),
        Field("require", LINES, "Required topics", "Items must have all of these too. " + _ONE_A_LINE),
        Field("exclude_sources", LINES, "Muted sources", _ONE_A_LINE),
        Field("per_source", NUMBER, "Most from one source", "How much of the limit one source may take."),
    ],
    "More of this, less of that": [
        Field(
            "topic_weights",
            WEIGHTS,
            "Topic weights",
            "Points to add to the score. " + _ONE_A_LINE,
            "sport/* = -2",
        ),
        Field("source_weights", WEIGHTS, "Source weights", "They change only the order.", "example.org = 3"),
        Field("word_weights", WEIGHTS, "Word weights", "For a word or phrase in the title.", "sea wall = 4"),
    ],
    "Delivery": [
        Field("via", TEXT, "Served by", "The label of its workers, if they have one.", "mail"),
        Field("unless_sent_to", TEXT, "Unless sent to", "Skip what this other subscriber has been sent."),
        Field("max_attempts", NUMBER, "Most tries", "A delivery fails after this many."),
        Field("max_pending", NUMBER, "Most unconfirmed", "Send no more while this many are unconfirmed."),
        Field("notices", SWITCH, "Tell of corrections", "And of retractions, for items that were sent."),
        Field("backfill", SWITCH, "Consider earlier items", "Those from before the rule followed them."),
    ],
}
NAME = Field("name", TEXT, "Name", "Your own id for this reader or device.", "push:42")
FIELDS = [field for group in GROUPS.values() for field in group]


def form_for(rule: Mapping[str, Any], *more: Field) -> Form:
    """`distinct` is a switch or a duration, and has a field for each."""
    gap = rule["distinct"] if isinstance(rule["distinct"], str) else None
    return Form.of([*more, *FIELDS], {**rule, "story_gap": gap})


def changes_in(form: Form, rule: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords for `update`."""
    changes = form.changes(rule)
    changes.pop(NAME.name, None)
    if "distinct" in changes or "story_gap" in changes:
        has_new_gap = bool(changes.pop("story_gap", None))
        is_on = changes.get("distinct", has_new_gap or form.value("distinct"))
        if (gap := form.value("story_gap")) and is_on:
            times.duration_ms("story_gap", gap)  # So that a refusal names this field.
        changes["distinct"] = is_on and (gap or True)
    return changes


def open_groups(form: Form) -> dict[str, bool]:
    def is_set(name: str) -> bool:
        return name == form.faulty or bool(form.typed[name]) != (name == "backfill")

    return {title: any(is_set(field.name) for field in fields) for title, fields in GROUPS.items()}
