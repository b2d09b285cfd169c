"""The values of the API in JSON Schema. Those of the library's classes are worked out from their types."""

from datetime import datetime, timedelta
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from newsdb import Explanation, HistoryEntry, Item, Missed, Rule, Stats, Status, Upcoming
from newsdb.values.model import DeliveryKind
from newsdb.values.rules import OPTIONS

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
SWITCH: Schema = {"type": "boolean"}
TIME: Schema = TEXT | {"format": "date-time"}
DURATION: Schema = TEXT | {"description": 'A duration, such as "30s"'}
SINCE: Schema = TEXT | {"description": 'A duration, such as "7d", or a time'}
BEFORE: Schema = TEXT | {"description": "The cursor of the last entry of the previous page, or a time"}
SUBSCRIBER: Schema = TEXT | {"description": "The operator must give it. For a reader, it is its own"}

_SIMPLE = {
    str: TEXT,
    int: INTEGER,
    float: {"type": "number"},
    bool: SWITCH,
    NoneType: {"type": "null"},
    datetime: TIME,
    timedelta: {"type": "number", "description": "Seconds"},
    Any: {},
}


def list_of(each: Schema) -> Schema:
    return {"type": "array", "items": each}


def or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, _SIMPLE[NoneType]]}


def record(**fields: Schema) -> Schema:
    """An object that always has these fields. A later release may add others."""
    return {"type": "object", "properties": fields, "required": list(fields)}


def of(hint: Any) -> Schema:
    """The schema of a type's values, as they are written in JSON."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return {"anyOf": [of(part) for part in parts]}
    if origin is Literal:
        return TEXT | {"enum": list(parts)}
    if origin is dict:
        return {"type": "object", "additionalProperties": of(parts[1])}
    if origin:
        return list_of(of(parts[0]))
    return _SIMPLE[hint] if hint in _SIMPLE else record(**fields_of(hint))


def fields_of(cls: type, *, without: tuple[str, ...] = ()) -> dict[str, Schema]:
    return {name: of(hint) for name, hint in get_type_hints(cls).items() if name not in without}


def named(name: str) -> Schema:
    """Refers to one of `NAMED`."""
    return {"$ref": f"#/components/schemas/{name}"}


NEW_ITEM = fields_of(Item)
STORED_ITEM = fields_of(Item, without=("aliases",)) | {"time": TIME}
RULE = {name: schema | {"description": OPTIONS[name].help} for name, schema in fields_of(Rule).items()}

#: The answers, each as its `to_dict` gives it.
NAMED = {
    "Item": record(**STORED_ITEM),
    "Delivery": record(subscriber=TEXT, **STORED_ITEM, attempt=INTEGER, kind=of(DeliveryKind), receipt=TEXT),
    "HistoryEntry": record(
        **STORED_ITEM, **fields_of(HistoryEntry, without=("item", "time")), queued=TIME, cursor=TEXT
    ),
    "Missed": record(**STORED_ITEM, **fields_of(Missed, without=("item",))),
    "Upcoming": record(**STORED_ITEM, **fields_of(Upcoming, without=("item",))),
    "Explanation": of(Explanation),
    "Status": record(**fields_of(Status) | {"rule": named("Rule")}),
    "Rule": record(**RULE),
    "Stats": of(Stats),
    "Reach": of(dict[str, int]),
    "Refusal": record(detail=TEXT),
}
