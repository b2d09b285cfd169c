"""A reader's own page: my news, and what I want more or less of.

All that it shows comes through `newsdb.web.readers`, which leaves out what a reader must not see.
"""

from decimal import Decimal
from typing import Any, Literal, NamedTuple

from fastapi import APIRouter, Request, Response

from newsdb import HistoryEntry, InvalidInputError, Item, NotFoundError, Rule
from newsdb.feeds.model import CATEGORY_PREFIX
from newsdb.values import words
from newsdb.values.model import Score
from newsdb.values.rules import WEIGHTS
from newsdb.web import readers
from newsdb.web.console import paging
from newsdb.web.console.drawing import bare_page, go_to
from newsdb.web.console.forms import Posted, text_in
from newsdb.web.console.rule_wording import listed, quoted
from newsdb.web.context import database, link, reader

router = APIRouter(prefix="/reader")

Way = Literal["more", "less"]
_MOST_TOPICS, _LARGEST_STEP = 3, 10**6
#: A search goes through this much of the history for one page, and then offers to look further back.
_SEARCHED = 1000


class Done(NamedTuple):
    """What has just been changed, and the address to post to in order to change it back."""

    text: str
    undo: str


@router.get("")
def own_page(request: Request, q: str = "", done: str = "", what: str = "") -> Response:
    db, name = database(request), reader(request)
    [status] = readers.status(db, name, brief=True)
    return bare_page(
        request,
        "reader",
        status=status,
        q=q,
        news=_news(request, words.plain(q.strip())),
        upcoming=[each for each in readers.peek(db, name, n=5) if each.kind == "item"],
        done=_done(request, status.rule, done, what),
        feed=link(request, "/reader/feed.atom", token=db.link(name).feed_token),
        can_weigh=lambda item: status.ranked and any(_likeness(item).values()),
    )


def _news(request: Request, part: str) -> paging.Page[HistoryEntry]:
    before, n = request.query_params.get("news") or None, _SEARCHED if part else paging.LONG + 1
    read = readers.history(database(request), reader(request), n=n, before=before)
    found = [
        each
        for each in read
        if each.state != "retracted"
        and part in words.plain(f"{each.item.title or each.item.id} {each.item.source or ''}")
    ]
    last = found[paging.LONG - 1] if len(found) > paging.LONG else read[-1] if len(read) == n else None
    return paging.page_of(request, "news", found[: paging.LONG], last.cursor if last else None)


def _done(request: Request, rule: Rule, done: str, what: str) -> Done | None:
    """Anyone can make up an address, so this says only what the rule bears out."""
    match done:
        case "more" | "less":
            try:
                item = readers.item(database(request), reader(request), what)
            except NotFoundError:
                return None
            likeness = _likeness(item)
            parts = {"from": likeness["source_weights"], "about": likeness["topic_weights"]}
            told = ", and ".join(
                f"{word} {listed(map(quoted, terms))}" for word, terms in parts.items() if terms
            )
            undo = link(request, "/reader/weigh", item=what, way=done, undo=True)
            return Done(f"You will get {done} {told}.", undo)
        case "word" if words.spaced(what) in map(words.spaced, rule["mute"] or ()):
            return Done(
                f"Titles that mention {quoted(what)} are muted.", link(request, "/reader/unmute", word=what)
            )
        case "source" if what in (rule["exclude_sources"] or ()):
            return Done(f"News from {quoted(what)} is muted.", link(request, "/reader/unmute", source=what))
    return None


def _likeness(item: Item) -> dict[str, list[str]]:
    """What "like this" means: from its source, or on its topics. A publisher's own categories come last."""
    topics = sorted(item.topics, key=lambda topic: topic.startswith(CATEGORY_PREFIX))
    # As the key of a weight, a topic that ends in a star would be a pattern.
    plain = [topic for topic in topics if topic.strip() and not topic.endswith("*")]
    return {"source_weights": [item.source] if item.source else [], "topic_weights": plain[:_MOST_TOPICS]}


def _moved(weight: Score, step: int) -> float:
    """The sum is made in decimals, so that a step there and back leaves 0.1 as it was."""
    return float(Decimal(str(weight)) + step)


@router.post("/weigh")
def weigh(request: Request, item: str, way: Way, undo: bool = False) -> Response:
    """A step is a point or, where scores are large, a tenth of the item's."""
    db, name = database(request), reader(request)
    liked, rule = readers.item(db, name, item), dict[str, Any](readers.status(db, name, brief=True)[0].rule)
    step = max(1, min(round(abs(liked.score) / 10), _LARGEST_STEP)) * (1 if (way == "more") != undo else -1)
    db.weigh(
        name,
        **{
            option: {term: _moved((rule[option] or {}).get(term, 0), step) for term in terms}
            for option, terms in _likeness(liked).items()
        },
    )
    return go_to(request, "/reader") if undo else go_to(request, "/reader", done=way, what=item)


@router.post("/unweigh")
def unweigh(request: Request, option: str, term: str) -> Response:
    if option not in WEIGHTS:
        raise InvalidInputError("there is no such kind of weight")
    database(request).weigh(reader(request), **{option: {term: 0}})
    return go_to(request, "/reader")


@router.post("/mute")
def mute(request: Request, posted: Posted, source: str | None = None) -> Response:
    db, name = database(request), reader(request)
    if source is not None:
        db.mute(name, sources=[source])
        return go_to(request, "/reader", done="source", what=source)
    if not (word := text_in(posted, "word").strip()):
        return go_to(request, "/reader")
    db.mute(name, [word])
    return go_to(request, "/reader", done="word", what=word)


@router.post("/unmute")
def unmute(request: Request, word: str = "", source: str = "") -> Response:
    database(request).unmute(reader(request), [word] if word else [], sources=[source] if source else [])
    return go_to(request, "/reader")


@router.post("/pause")
def pause(request: Request, paused: bool) -> Response:
    database(request).update(reader(request), paused=paused)
    return go_to(request, "/reader")
