"""Mends XML before feedparser sees it.

After one error anywhere, feedparser reads the whole feed again with a loose parser, which garbles the ids
and links of innocent entries. It also expands entities without a bound.
"""

import html.entities
import re
from xml.parsers import expat

from newsdb.ingest.problems import Problem
from newsdb.ingest.text import MIB
from newsdb.values import checks

ENTRY_START = re.compile(r"(?=<(?:\w+:)?(?:item|entry)[\s>])")
ENTRY_END = re.compile(r"</(?:\w+:)?(?:item|entry)\s*>")
_LONGEST_ENTITY = 10_000
_CATEGORIES_KEPT = 1000
_RUNAWAY = "declares XML entities that grow without limit or name other files"

_QUOTED = r""""[^"]*+"|'[^']*+'"""
_PROLOG_PART = re.compile(rf"[^<]+|<\?[^>]*+>|<!--.*?(?:-->|\Z)|<!(?:{_QUOTED}|[^<>\[])*+|<(?!\w)", re.DOTALL)
_PLAIN_ENTITY = re.compile(rf"<!ENTITY\s+([\w.-]+)\s+({_QUOTED})\s*")
_REFERENCE = re.compile(r"&([\w.-]++);")
_TOKEN = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
    r"|(?P<numbers>(?:&#(?:[0-9]{1,10}|[xX][0-9a-fA-F]{1,10});)++)|&(?P<name>[\w.-]++);|&|<(?![^\W\d]|[/!?])",
    re.DOTALL,
)
_COMMENT, _FIRST_ELEMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL), re.compile(r"<(\w+)")
_ROOT_TAG = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
    r"|(?P<tag><(?P<closes>/)?(?:\w++:)?(?:rss|feed|rdf)(?:\s[^<>]*+)?>)",
    re.IGNORECASE | re.DOTALL,
)
FORBIDDEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def is_opml(head: str) -> bool:
    """Whether the first element is <opml>."""
    first = _FIRST_ELEMENT.search(_COMMENT.sub("", head))
    return first is not None and first[1].lower() == "opml"


def split_prolog(document: str) -> tuple[dict[str, str], str]:
    """The entities that the document declares, and the document from its first element on.

    Raises Problem for an entity that names a file, refers to itself or to a later one, or is very long.
    """
    declared: dict[str, str] = {}
    position = 0
    while part := _PROLOG_PART.match(document, position):
        position = part.end()
        if part[0].startswith("<!ENTITY"):
            if not (entity := _PLAIN_ENTITY.fullmatch(part[0])):
                raise Problem(_RUNAWAY)
            declared.setdefault(entity[1], entity[2][1:-1])
    entities: dict[str, str] = {}
    room = MIB
    for name, value in declared.items():
        if any(inner in declared and inner not in entities for inner in _REFERENCE.findall(value)):
            raise Problem(_RUNAWAY)
        entities[name] = mended(value, entities, room=_LONGEST_ENTITY)
        if (room := room - len(entities[name])) < 0:
            raise Problem(_RUNAWAY)
    return entities, document[position:]


def mended(markup: str, entities: dict[str, str], *, room: int) -> str:
    """The markup with bare & and < escaped, and nothing that XML does not define or allow.

    Raises Problem once `entities` have added more than `room` characters.
    """

    def mend(token: re.Match[str]) -> str:
        nonlocal room
        name = token["name"]
        if token["numbers"]:
            return _references(_characters(token["numbers"]))
        if name is None:
            return {"&": "&amp;", "<": "&lt;"}.get(token[0], token[0])
        if name in ("amp", "lt", "gt", "quot", "apos"):
            return token[0]
        if name not in entities:
            return _references(html.entities.html5.get(f"{name};", "")) or f"&amp;{name};"
        if (room := room - len(entities[name])) < 0:
            raise Problem(_RUNAWAY)
        return entities[name]

    return _TOKEN.sub(mend, FORBIDDEN.sub(" ", markup))


def is_well_formed(markup: str) -> bool:
    try:
        expat.ParserCreate().Parse(markup, True)
    except expat.ExpatError:
        return False
    return True


def is_cut_short(feed: str) -> bool:
    """Whether a feed's root is never closed. An article may hold the same tags, as text or in SVG."""
    depth = 0
    for part in _ROOT_TAG.finditer(feed):
        if part["tag"] and not part[0].endswith("/>"):
            depth += -1 if part["closes"] else 1
            if depth <= 0:
                return False
    return True


def _characters(references: str) -> str:
    """What a run of numeric references stands for. Java and JavaScript write an emoji as two halves."""
    digits = references.lower().replace("&#", "").split(";")[:-1]
    numbers = (int(each[1:], 16) if each[0] == "x" else int(each) for each in digits)
    halves = "".join(chr(number) if number <= 0x10FFFF else "\ufffd" for number in numbers)
    return FORBIDDEN.sub(" ", halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _references(text: str) -> str:
    return "".join(f"&#{ord(character)};" for character in text)


def contained(markup: str) -> str:
    """The markup, changed where one entry would swallow the next or take the parser minutes."""
    return "".join(_with_fewer_categories(_with_cdata_closed(entry)) for entry in ENTRY_START.split(markup))


def _with_cdata_closed(entry: str) -> str:
    """A text that was cut to length may have lost its "]]>"."""
    before, opener, text = entry.rpartition("<![CDATA[")
    tag = re.search(r"<([\w:]+)[^<>]*>\s*$", before[-200:])
    if not tag or "]]>" in text or not ENTRY_END.search(text):
        return entry
    return before + opener + text.replace(f"</{tag[1]}>", f"]]></{tag[1]}>", 1)


def _with_fewer_categories(entry: str) -> str:
    """feedparser compares each category with all before it."""
    if entry.count("<category") <= checks.MAX_TOPICS:
        return entry
    rest = "<category" + entry.split("<category", _CATEGORIES_KEPT + 1)[-1]
    return entry.removesuffix(rest) + re.sub("(</?)category", r"\1surplus", rest)
