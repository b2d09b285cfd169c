"""The ids by which a feed's entry is known again.

Nothing in a feed can be relied on to stay the same, so an entry has several ids, each made from a different
part of it, and any one of them makes it a duplicate. Changing how one is made would deliver old items again.
"""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from newsdb.ingest.options import Options
from newsdb.ingest.records import stable_id
from newsdb.ingest.titles import own_title

_ADDRESS = re.compile(r"(?:https?:)?//(?:www\.)?([^/?#]+?)(?::80|:443)?([/?#].*)?", re.IGNORECASE)
_HOST = re.compile(r"(?:\w[\w.-]{0,252}|\[[0-9a-f:]{2,45}\])(?::\d{1,5})?")
_TELLING_FIELDS = ("link", "external_url", "published", "updated", "date_published")
_PAGE = re.compile(r"//[^/?#]+[/?#].+")
_UNIVERSAL_ID = re.compile(r"(?:urn|tag):.+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_TRACKING = re.compile(
    r"(?:(?:utm|at|ns|mc|pk|mtm|hsa|itm|wt|oly|vero)[_.][\w.]+|(?:fb|g|d|ms|y|tw|tt)clid|[gw]braid|igshid"
    r"|_ga|_gl|_hsenc|_hsmi|mkt_tok|cmp|cmpid|icid|ito|ncid|ocid|smid|xtor|ref_src|srsltid)(?:=.*)?"
    r"|(?:ref|source|src|from|via|partner|emc|mod)=.*(?:rss|atom|feed).*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    """What RSS, Atom and JSON Feed have in common. Missing text is empty."""

    id: str
    #: As the feed gives it, which may be relative.
    link: str
    title: str
    summary: str
    #: When it was published, when it was edited and, in XML, when it was created.
    dates: list[str]
    categories: list[str]
    data: dict[str, Any]
    #: The address of its recording or other attached file. No id is made from it.
    attachment: str
    #: The link that a reader is shown. Unlike `link`, it keeps every space, and no id is made from it.
    shown_link: str


@dataclass(frozen=True)
class Feed:
    id: str
    address: str
    site: str
    title: str
    entries: list[Entry]

    @property
    def source(self) -> str | None:
        """The host of its site, or else of its own address or id, for all its entries."""
        site = f"//{self.site}" if self.site.startswith("www.") else self.site
        for address in (site, self.address, self.id):
            host = _host(address).rpartition("@")[2]  # What comes before it may be a password.
            if _HOST.fullmatch(host):
                return host.removeprefix("www.")
        return None

    def absolute(self, link: str, served_from: str = "") -> str:
        """The link, resolved if it is relative against where the feed came from, its address or its site."""
        base = next(filter(_ADDRESS.fullmatch, [served_from, self.address, self.site]), "")
        try:
            return urljoin(base, link) if link and not urlsplit(link).scheme else link
        except ValueError:
            return link


class Identity(NamedTuple):
    """The same parts as in `Record`, and the position of the entry's latest version in the document."""

    id: str
    aliases: list[str]
    contested: list[str]
    likely: list[str]
    latest: int


def identities(
    feed: Feed, times: list[datetime | None], options: Options, other_readings: Sequence[Feed]
) -> Iterator[Identity]:
    """The ids of each entry. `other_readings` are the same feed as read with its faults left in."""
    namespace = _namespace(feed, options)
    plain = _plain_ids(feed, options)
    others = [_plain_ids(other, options) for other in other_readings if len(other.entries) == len(plain)]
    candidates = [
        dict.fromkeys([*_ids_by_content(feed, entry, options), *_respelt_ids(namespace, entry, feed), *ids])
        for entry, *ids in zip(feed.entries, plain, *others, strict=True)
    ]
    versions = _versions(feed.entries, trust_ids=bool(namespace))
    claims = Counter(id for group in versions for id in {id for n in group for id in candidates[n]})
    first_and_oldest = _first_and_oldest(plain, times)
    latest = {n: newest for group in versions for newest in [_newest(group, times)] for n in group}
    for position in range(len(feed.entries)):
        n = latest[position]
        free = [id for id in candidates[n] if claims[id] == 1]
        id = plain[n] if plain[n] in free or not free else free[0]
        contested = [each for each in candidates[n] if claims[each] > 1]
        likely = [plain[n]] if plain[n] in contested and n in first_and_oldest else []
        yield Identity(id, [alias for alias in free if alias != id], contested, likely, n)


def is_same_entry(stored: Any, data: dict[str, Any]) -> bool:
    """Whether a stored item's data is that of this entry, and not of a neighbour with its id or link."""
    return (
        isinstance(stored, dict)
        and own_title(stored) == own_title(data)
        and all(
            canonical(str(stored.get(name))) == canonical(str(data.get(name))) for name in _TELLING_FIELDS
        )
    )


def canonical(link: str) -> str:
    """A web address less its scheme, "www.", tracking parameters and last slash. Other text is unchanged."""
    address = _ADDRESS.fullmatch(_untracked(link))
    return f"//{address[1].lower()}{(address[2] or '').rstrip('/')}" if address else link


def _host(link: str) -> str:
    address = _ADDRESS.fullmatch(link)
    return address[1].lower() if address else ""


def _untracked(link: str) -> str:
    if "?" not in link and "#" not in link:
        return link
    link, _, fragment = link.partition("#")
    path, _, query = link.partition("?")
    query, fragment = (
        "&".join(pair for pair in part.split("&") if not ("=" in pair and _TRACKING.fullmatch(pair[:200])))
        for part in (query, fragment)
    )
    return path + (query and f"?{query}") + (fragment and f"#{fragment}")


def _namespace(feed: Feed, options: Options) -> list[str]:
    """What tells the feed from all others, which its site alone does not. It may be empty."""
    name = options.feed_name or feed.id or feed.address
    return [name] if name else list(filter(None, [feed.site, feed.title]))


def _plain_ids(feed: Feed, options: Options) -> list[str]:
    """From the feed's identity and each entry's id, or else its own link, or else its text."""
    namespace = _namespace(feed, options)
    uses = Counter([feed.site, *(entry.link for entry in feed.entries)])
    ids = []
    for entry in feed.entries:
        own_link = entry.link if uses[entry.link] == 1 else ""
        # In a feed with no identity, an id such as "1" could be any other feed's too.
        own_id = entry.id if namespace else ""
        text = [entry.link, entry.title, entry.summary, entry.dates]
        ids.append(stable_id(namespace, own_id or own_link or text))
    return ids


def _respelt_ids(namespace: list[str], entry: Entry, feed: Feed) -> Iterator[str]:
    """The plain id as it would be before a move to https, without tracking, or loosely parsed."""
    key = entry.id if namespace and entry.id else entry.link if entry.link != feed.site else ""
    if not key:
        return
    escaped = [html.escape(namespace[0], quote=False), *namespace[1:]] if namespace else []
    yield stable_id(escaped, html.escape(key, quote=False))
    key = _untracked(key) if "/" in key else key
    for spelling in (namespace, [re.sub("^https:", "http:", part) for part in namespace]):
        yield stable_id(spelling, key)
        yield stable_id(spelling, re.sub("^https:", "http:", key))


def _ids_by_content(feed: Feed, entry: Entry, options: Options) -> Iterator[str]:
    """Ids that outlast a change in what the feed calls itself, the most particular first.

    They hold across a site, so two of its feeds share an entry that both carry. That would cost the entry
    the second feed's `--topic`, so feeds that are given different topics, or a name, are kept apart.
    """
    namespace, site = _namespace(feed, options), canonical(feed.site)
    # Text is weak evidence, so a feed that names no site must keep its title and host instead.
    home = site or [feed.title, _host(feed.address)]
    in_site, in_host = (options.feed_name or [scope, sorted(options.topics)] for scope in (home, _host(site)))
    id, link = canonical(entry.id), canonical(feed.absolute(entry.link))
    date = next(filter(None, entry.dates), "")

    def is_page(address: str) -> bool:
        return address != site and bool(_PAGE.fullmatch(address))

    scope = in_site if entry.title or entry.summary else namespace
    yield stable_id("text", scope, id, link, entry.title, entry.summary, entry.dates)
    if entry.title and date:
        yield stable_id("headline", in_site, id, link, entry.title, date)
        if id:
            yield stable_id("headline", namespace, id, entry.title, date)
    if is_page(link):
        yield stable_id("link", in_host, id, link)
    if is_page(id) or _UNIVERSAL_ID.fullmatch(id):
        yield stable_id("id", in_host, id)


def _versions(entries: list[Entry], *, trust_ids: bool) -> list[list[int]]:
    """The positions of the entries, grouped where they are versions of one.

    Those with one id are, unless they differ in both link and title: then the id means nothing.
    """
    links, titles = defaultdict(set), defaultdict(set)
    ids = [canonical(entry.id) for entry in entries]
    for id, entry in zip(ids, entries, strict=True):
        links[id].add(canonical(entry.link))
        titles[id].add(entry.title)
    groups: defaultdict[object, list[int]] = defaultdict(list)
    for n, (id, entry) in enumerate(zip(ids, entries, strict=True)):
        is_telling = trust_ids and id and 1 in (len(links[id]), len(titles[id]))
        text = (id, canonical(entry.link), entry.title, entry.summary, *entry.dates)
        groups[id if is_telling else text].append(n)
    return list(groups.values())


def _newest(positions: list[int], times: list[datetime | None]) -> int:
    return max(positions, key=lambda n: (times[n] is not None, times[n] or 0))


def _first_and_oldest(plain: list[str], times: list[datetime | None]) -> set[int]:
    """Of the entries with one plain id, the first is the one that may be stored under it.

    It is chosen only if it is older than the rest, or a feed that adds at the top would lose each new entry.
    """
    first: dict[str, int] = {}
    ruled_out = set()
    for n, id in enumerate(plain):
        earlier, later = times[first.setdefault(id, n)], times[n]
        if first[id] != n and not (earlier and later and earlier < later):
            ruled_out.add(first[id])
    return set(first.values()) - ruled_out
