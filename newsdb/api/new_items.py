"""Checking the items that a caller gives, and turning them into the rows that the repository stores."""

from collections.abc import Iterable, Iterator

from newsdb.errors import InvalidInputError
from newsdb.repository.items import NewItem
from newsdb.values import checks, times
from newsdb.values.model import Item, title_of


def checked(
    id: object,
    topics: object,
    score: object,
    time: object,
    data: object,
    source: object,
    story: object,
    aliases: object,
) -> NewItem:
    return NewItem(
        checks.identifier("id", id),
        checks.topics_json("topics", topics),
        checks.score("score", score),
        None if time is None else times.time_ms("time", time),
        title_in(data),
        checks.data("data", data),
        None if source is None else checks.identifier("source", source),
        None if story is None else checks.identifier("story", story),
        () if aliases == () else checks.aliases("aliases", aliases),
    )


def checked_item(name: str, item: object) -> NewItem:
    if not isinstance(item, Item):
        raise checks.refusal(name, 'an Item, such as Item("wire-17", ["markets"])', item)
    return checked(
        item.id, item.topics, item.score, item.time, item.data, item.source, item.story, item.aliases
    )


def each_checked(items: Iterable[Item]) -> Iterator[NewItem]:
    for place, item in enumerate(checks.each("items", items, '[Item("wire-17", ["markets"])]')):
        try:
            yield checked_item("it", item)
        except InvalidInputError as error:
            raise InvalidInputError(f"items[{place}]: {error}") from None


def title_in(data: object) -> str | None:
    title = title_of(data)
    return title and title.replace("\0", "\ufffd")  # JSON can hold NUL; a text column cannot.
