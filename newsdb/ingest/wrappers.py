"""Finds the records in what an API returns, which is often a list inside a wrapper."""

from collections.abc import Iterable, Iterator
from typing import Any

from newsdb.ingest.fields import ABSENT, folded_name, value_at, wanted_names
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, shown

_DEEPEST = 5
_LIST_NAMES = {"articles", "data", "entries", "features", "hits", "items", "posts", "records", "results"}
_PAGE_NAMES = _LIST_NAMES | {"cursor", "has_more", "next", "next_page", "offset", "page", "total"}


class Unwrapper:
    """Tells a record from a wrapper by which of the wanted fields it and its lists have."""

    def __init__(self, options: Options) -> None:
        self._path = options.records
        self._wanted = wanted_names(options)

    def objects_in(self, value: Any, *, alone: bool, depth: int = 0) -> Iterable[Any]:
        """The value itself or the records that it wraps. `alone` says that it is all of its file.

        Raises Problem if it could be either, or wraps several lists.
        """
        if self._path is not None:
            return _named_by(self._path, value)
        if depth > _DEEPEST or not isinstance(value, dict) or not (lists := dict(_lists_in(value))):
            return [value]
        if self._is_record(value, lists, alone=alone):
            return [value]
        if failure := value.get("error") or value.get("errors") or (value.get("status") == "error" and value):
            raise Problem(f"reports an error: {shown(failure)}; to read it all the same, pass --records")
        likely = [path for path, found in lists.items() if _is_usual(path) or self._has(found, *self._wanted)]
        paths = likely or [path for path, found in lists.items() if found]
        if paths and not (likely or alone):
            return [value]  # Among records, one may lack every field.
        # A wrapper may well have a time of its own, but then its list must look like news.
        is_news = all(_is_usual(path) or self._has(lists[path], "title") for path in paths)
        if len(paths) > 1 or self._has([value], *(("id", "title", "score") if is_news else self._wanted)):
            raise Problem(
                f"the records may be in {' or '.join(map(shown, paths[:5]))}; say where with --records, "
                "or pass --records . if this object is itself one"
            )
        return [each for path in paths for inner in lists[path] for each in self._unwrapped(inner, depth + 1)]

    def _unwrapped(self, inner: Any, depth: int) -> Iterable[Any]:
        """A wrapper's list may hold pages, but what has an id or title there is a record."""
        if self._has([inner], "id", "title"):
            return [inner]
        return self.objects_in(inner, alone=False, depth=depth)

    def _is_record(self, value: dict[str, Any], lists: dict[str, list[Any]], *, alone: bool) -> bool:
        if not self._has([value], *self._wanted):
            return False
        # One of many may well list related stories. A page among pages shows itself by its names.
        may_be_page = alone or not _PAGE_NAMES.isdisjoint(map(folded_name, value))
        if any(self._has(found, "title") for found in lists.values()):
            return not may_be_page and self._has([value], "id", "time", "score")
        if any(not found and _is_usual(path) for path, found in lists.items()):
            return not alone and self._has([value], "id")
        return self._has([value], "id", "title", "score") or not (may_be_page and any(lists.values()))

    def _has(self, objects: list[Any], *parts: str) -> bool:
        return any(value_at(each, self._wanted[part]) is not ABSENT for each in objects for part in parts)


def _named_by(path: str, value: Any) -> list[Any]:
    found = value if path == "." else value_at(value, path.removeprefix("."))
    if found is ABSENT:
        names = f"; its fields are {shown(list(value))}" if isinstance(value, dict) else ""
        raise Problem(f"has no field {shown(path)} for --records{names}")
    return found if isinstance(found, list) else [] if found is None else [found]


def _lists_in(value: dict[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[str, list[Any]]]:
    """Each list that is empty or holds objects, by its dotted path."""
    for name, inner in value.items():
        if isinstance(inner, list) and (not inner or any(isinstance(each, dict) for each in inner)):
            yield ".".join([*above, name]), inner
        elif isinstance(inner, dict) and len(above) < _DEEPEST:
            yield from _lists_in(inner, (*above, name))


def _is_usual(path: str) -> bool:
    return folded_name(path.rpartition(".")[2]) in _LIST_NAMES
