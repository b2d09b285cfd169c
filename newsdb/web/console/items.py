"""The list of items, and the page of one: who got it, and what kept it from the rest? Also drafts."""

import json
from contextlib import suppress
from operator import attrgetter

from fastapi import APIRouter, Depends, Request, Response

from newsdb import InvalidInputError, NewsDB, NotFoundError, StoredItem
from newsdb.web.console import item_form, paging
from newsdb.web.console.drawing import changeable, go_to, page
from newsdb.web.console.forms import Form, Posted, text_in
from newsdb.web.context import database

router = APIRouter()


@router.get("/items")
def items(request: Request, q: str = "") -> Response:
    db = database(request)
    if q.strip():
        found = paging.by_number(request, "found", lambda n: db.search(q.strip(), n=n), paging.LONG)
    else:
        found = paging.by_cursor(
            request,
            "list",
            lambda n, after: db.items(n=n, before=after or None),
            attrgetter("cursor"),
            paging.LONG,
        )
    return page(request, "items", found=found, q=q)


@router.get("/item")
def item(request: Request, id: str, q: str = "") -> Response:
    db, by_name, part = database(request), attrgetter("subscriber"), q.strip()
    stored = db.item(id)
    found = paging.by_cursor(
        request,
        "found",
        lambda n, after: db.subscribers(match=part, n=n, after=after) if part else [],
        by_name,
        paging.SHORT,
    )
    recipients = paging.by_cursor(
        request, "recipients", lambda n, after: db.recipients(id, n=n, after=after), by_name, paging.SHORT
    )
    return page(
        request,
        "item",
        id=id,
        item=stored,
        data=None
        if stored is None or stored.data is None
        else json.dumps(stored.data, indent=2, ensure_ascii=False),
        reach=db.reach(id),
        recipients=recipients,
        q=q,
        found=found,
        answers={row.subscriber: db.why(row.subscriber, id) for row in found.rows},
    )


@router.get("/item/correct", dependencies=[Depends(changeable)])
def correction(request: Request, id: str) -> Response:
    stored = _correctable(database(request), id)
    return page(request, "correction", item=stored, form=item_form.correction_of(stored), zone="UTC")


@router.post("/item/correct", dependencies=[Depends(changeable)])
def correct(request: Request, id: str, posted: Posted) -> Response:
    db, zone = database(request), text_in(posted, "zone", "UTC")
    form = item_form.correction_of(stored := _correctable(db, id)).filled(posted)
    with form.noting_refusal():
        changes = item_form.changes_in(form, stored, zone)
        has_changed = changes and db.revise(id, notify=form.value("notify"), **changes)
        return go_to(request, "/item", id=id, done="corrected" if has_changed else "unchanged")
    return page(request, "correction", status_code=400, item=stored, form=form, zone=zone)


def _correctable(db: NewsDB, id: str) -> StoredItem:
    if (stored := db.item(id)) is None:
        raise NotFoundError("this item has been retracted or is no longer stored, so it cannot be corrected")
    return stored


@router.post("/item/retract", dependencies=[Depends(changeable)])
def retract(request: Request, id: str) -> Response:
    db = database(request)
    db.item(id)  # This refuses an unknown id, which `retract` would use up.
    db.retract(id)
    return go_to(request, "/item", id=id, done="retracted")


@router.get("/items/new", dependencies=[Depends(changeable)])
def new_draft(request: Request) -> Response:
    return _draft_page(request, item_form.blank_draft(), "UTC")


@router.post("/items/new", dependencies=[Depends(changeable)])
def preview_or_send(request: Request, posted: Posted) -> Response:
    db, zone = database(request), text_in(posted, "zone", "UTC")
    form = item_form.blank_draft().filled(posted)
    with form.noting_refusal():
        draft = item_form.draft_in(form, zone)
        if "send" in posted and db.add_many([draft]):
            return go_to(request, "/item", id=draft.id, done="sent")
        with suppress(NotFoundError):
            db.item(draft.id)
            raise InvalidInputError("an item with this id has been added already, so nothing more was sent")
        return _draft_page(request, form, zone, db.preview(draft))
    return _draft_page(request, form, zone)


def _draft_page(request: Request, form: Form, zone: str, reach: dict[str, int] | None = None) -> Response:
    return page(request, "draft", status_code=400 if form.error else 200, form=form, zone=zone, reach=reach)
