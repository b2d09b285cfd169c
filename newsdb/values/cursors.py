"""Cursors: text that names a place in a list of items or deliveries, and is safe in a URL.

Many entries may share a time, so a place is a time and the id of the item that stands there.
"""

import base64
import json
from datetime import datetime

#: Longer than the cursor of the longest id.
_MOST_CHARS = 20_000


def write(time: datetime, item_id: str) -> str:
    place = json.dumps([time.isoformat(), item_id], ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(place.encode()).decode().rstrip("=")


def read(cursor: str) -> tuple[datetime, str] | None:
    """The time and the id, or None if the text is not a whole cursor."""
    try:
        time, item_id = json.loads(base64.urlsafe_b64decode(cursor[:_MOST_CHARS] + "=="))
        place = datetime.fromisoformat(time), item_id
        return place if isinstance(item_id, str) and write(*place) == cursor else None
    except (ValueError, TypeError, RecursionError):
        return None
