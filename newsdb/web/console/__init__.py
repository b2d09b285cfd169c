"""The console: pages for people, made on the server from the public API.

Each of `overview`, `subscribers`, `rules`, `items`, `feeds` and `reader` has the routes of one subject, and
draws them with the templates of that name. They share `drawing`, `forms`, `paging`, `charts` and `wording`.

The gate has checked the token and the origin before a route runs. A GET changes and spends nothing. Names
and ids travel in the query, which keeps them exact, where a path or a hidden field would not.
"""

from fastapi import APIRouter

from newsdb.web.console import entrance, feeds, items, overview, reader, rules, subscribers
from newsdb.web.console.entrance import refusal_page

__all__ = ["refusal_page", "router"]

router = APIRouter(include_in_schema=False)
for _subject in entrance, overview, subscribers, rules, items, feeds, reader:
    router.include_router(_subject.router)
