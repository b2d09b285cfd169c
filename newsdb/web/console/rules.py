"""Creating a subscriber and editing its rule, with "What if" before either is saved."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from fastapi import APIRouter, Depends, Request, Response

from newsdb import InvalidInputError, NotFoundError, Rule
from newsdb.values import checks
from newsdb.values.rules import OPTIONS
from newsdb.web.console import rule_form, what_if
from newsdb.web.console.drawing import changeable, go_to, page
from newsdb.web.console.forms import Form, Posted
from newsdb.web.context import database

router = APIRouter(dependencies=[Depends(changeable)])

_FIRST_RULE = {**dict.fromkeys(OPTIONS), "topics": ["*"], "backfill": True}


@router.get("/subscribers/new")
def new_subscriber(request: Request) -> Response:
    return _editor(request, None, rule_form.form_for(_FIRST_RULE, rule_form.NAME))


@router.post("/subscribers/new")
def create(request: Request, posted: Posted) -> Response:
    db, form = database(request), rule_form.form_for(_FIRST_RULE, rule_form.NAME).filled(posted)
    with form.noting_refusal():
        rule = _FIRST_RULE | rule_form.changes_in(form, _FIRST_RULE)
        if "save" not in posted:
            return _editor(request, None, form, what_if.compare(db, None, _as_rule(rule)))
        name = checks.identifier("name", form.value("name") or "")
        with suppress(NotFoundError):
            db.rule(name)
            raise InvalidInputError("name must be new, and this one belongs to a subscriber already")
        db.subscribe(name, **_as_rule(rule))
        return go_to(request, "/subscriber", name=name, done="created")
    return _editor(request, None, form)


@router.get("/subscriber/rule")
def edit_rule(request: Request, name: str) -> Response:
    return _editor(request, name, rule_form.form_for(database(request).rule(name)))


@router.post("/subscriber/rule")
def change_rule(request: Request, name: str, posted: Posted) -> Response:
    db = database(request)
    rule = db.rule(name)
    form = rule_form.form_for(rule).filled(posted)
    with form.noting_refusal():
        changes = rule_form.changes_in(form, rule)
        if "save" not in posted:
            changed = _as_rule({**rule, **changes})
            return _editor(request, name, form, what_if.compare(db, rule, changed))
        if changes:
            db.update(name, **changes)
        return go_to(request, "/subscriber", name=name, done="saved" if changes else "unchanged")
    return _editor(request, name, form)


def _as_rule(options: Mapping[str, Any]) -> Rule:
    return cast(Rule, options)


def _editor(request: Request, name: str | None, form: Form, trial: what_if.Trial | None = None) -> Response:
    return page(
        request,
        "rule",
        status_code=400 if form.error else 200,
        name=name,
        form=form,
        groups=rule_form.GROUPS,
        is_open=rule_form.open_groups(form),
        has_address=name is not None and database(request).has_address(name),
        trial=trial,
    )
