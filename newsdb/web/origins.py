"""Whether a page of another origin made a browser send a request.

A browser sends its cookies whoever asks, and another port of the same host gets past `SameSite`. Over HTTPS
and on localhost, `Sec-Fetch-Site` gives the browser's own verdict, which no proxy disturbs. Elsewhere
`Origin` or `Referer` is compared with `Host`. A program sends none of these.
"""

from fastapi import Request

from newsdb.web.audiences import is_page
from newsdb.web.context import visit


def is_foreign(request: Request, *, has_token: bool) -> bool:
    """Whether to refuse it. Anyone may link to a page, since that changes nothing and shows them nothing."""
    headers, path = request.headers, visit(request).path
    only_looks = request.method in ("GET", "HEAD") and path != "/api/stream"
    may_be_link = only_looks and is_page(path)
    if site := headers.get("sec-fetch-site"):
        is_link = may_be_link and headers.get("sec-fetch-dest") == "document"
        return site not in ("same-origin", "none") and not is_link
    if source := headers.get("origin") or (None if may_be_link else headers.get("referer")):
        return _host_of(source) != headers.get("host", "").lower()
    # A page can make a browser keep silent about all that. It cannot make it pass for a program.
    return not (only_looks or has_token) and headers.get("user-agent", "").startswith("Mozilla/")


def _host_of(address: str) -> str | None:
    """With its port. The origin "null" has none."""
    return address.lower().partition("://")[2].partition("/")[0] or None
