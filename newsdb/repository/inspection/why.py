"""Why a subscriber did or did not get an item."""

from sqlalchemy import FromClause, Text, and_, case, func, literal, literal_column, or_, select, true

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import aged_out, judging, queues, states, waiting
from newsdb.repository.inspection.judging import item_rules
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.queues import queue
from newsdb.repository.item_rows import IS_RETRACTED
from newsdb.repository.policy.sentences import at, say, utc
from newsdb.storage.given import Given
from newsdb.storage.sql import Expression, Rows, once
from newsdb.storage.tables import channels, deliveries, items, subscriptions

_subscription, _item = subscriptions.c, items.c
_its_delivery = and_(deliveries.c.item_id == _item.id, deliveries.c.subscription_id == _subscription.id)
_has_delivery = deliveries.c.item_id.is_not(None)

#: The verdict in `judged_pairs`.
VERDICT = literal_column("judged.value", Text)
#: The verdicts that have a cause, and the part that gives it.
CAUSES = {"waiting": waiting.waiting, "aged_out": aged_out.aged_out}


def _came_too_early() -> Expression:
    return and_(~item_rules.c.ranked, _item.id <= _subscription.created_after_item)


@part
def verdicts() -> Rows:
    """For an item that has no delivery, the first verdict that applies."""
    rule = item_rules.c
    verdict = func.coalesce(
        case((_came_too_early(), "before_subscription"), (item_rules.c.is_unrecorded, "rule_changed")),
        judging.refusal(),
        case(
            (and_(~rule.is_past, rule.ranked, _item.timestamp > states.moment(NOW)), "not_due"),
            (or_(rule.is_past, _item.timestamp < states.oldest_wanted(NOW)), "aged_out"),
            (_subscription.ranked, "waiting"),
            # An instant subscription has every item that passes, unless it was a repeat when it arrived.
            (rule.distinct_stories, "repeat"),
        ),
        type_=Text,
    )
    return judging.judged(verdict.label("verdict"))


@part
def refusal_sentences() -> Rows:
    """What `why` says of an item that a rule does not let through."""
    changed = say(
        "Its chance passed under an earlier rule; the present one dates from {}.", at(judging.CHANGED_AT)
    )
    refused = func.coalesce(
        case((and_(item_rules.c.is_unrecorded, ~_came_too_early()), changed)),
        judging.refusal_sentence(_came_too_early()),
        "Its story had been told when it arrived.",
    )
    return judging.judged(refused.label("detail"))


def judged_pairs(*which_items: Expression) -> FromClause:
    """Each subscriber and item of a channel, with its delivery and its `VERDICT`."""
    return with_verdicts(
        states.subscribers().join(items, and_(_item.channel_id == channels.c.id, *which_items))
    )


def given_pairs(given: Given) -> FromClause:
    """Each given subscription with its channel and its given item."""
    with_channels = given.rules.join(channels, channels.c.id == _subscription.channel_id)
    return with_channels.join(items, _item.id == given.item)


def with_deliveries(pairs: FromClause) -> FromClause:
    return pairs.outerjoin(deliveries, _its_delivery)


def with_verdicts(pairs: FromClause) -> FromClause:
    """A join of subscriptions, their channels and items, with each pair's delivery and its `VERDICT`."""
    state = func.coalesce(deliveries.c.outcome, queues.its_row(queue.c.state).scalar_subquery(), "delivered")
    verdict = case(
        (IS_RETRACTED, "retracted"),
        (_has_delivery, state),
        (_item.retracted, "unfollowed"),
        else_=verdicts.of_item(verdicts.c.verdict),
    )
    return with_deliveries(pairs).outerjoin(once(verdict, "judged"), true())


def detail(verdict: Expression, cause: Expression) -> Expression:
    """What `why` says of a pair that is joined to its delivery. The cause counts only if it is `waiting`."""
    last_error = case((verdict != "retracted", " The last error was: " + deliveries.c.last_error))
    refused = refusal_sentences.of_item(refusal_sentences.c.detail)
    return case(_sentences(cause), value=verdict, else_=refused) + func.coalesce(last_error, "")


def why() -> Rows:
    """A row for each subscriber and item of a channel. Filter on both, and it is a few index lookups."""
    # SQLite 3.54 refuses a CTE, such as the rehearsal's, that it meets after 1,000 tables. It reads the FROM
    # clause first, so the rehearsal is named there, and only once.
    held = waiting.waiting.c
    its_own = and_(held.subscription_id == _subscription.id, held.item_id == _item.id)
    if_waiting = select(held.cause).correlate(waiting.waiting.table).scalar_subquery()
    causes = {"waiting": if_waiting, "aged_out": aged_out.aged_out.of_item(aged_out.aged_out.c.cause)}
    return select(
        channels.c.name.label("channel"),
        _subscription.name.label("subscriber"),
        _item.name.label("item"),
        _item.title,
        VERDICT.label("verdict"),
        detail(VERDICT, if_waiting).label("detail"),
        case(causes, value=VERDICT).label("cause"),
    ).select_from(judged_pairs().join(waiting.waiting.table, its_own))


def _sentences(cause: Expression) -> dict[str, Expression]:
    """What `why` says for each verdict that is not a refusal."""
    row, queued_at = queue.c, utc(deliveries.c.queued_at)
    attempts = queues.its_row(row.attempts).scalar_subquery()
    pending = case(
        (row.leased, say("Attempt {} is leased until {}.", row.attempts, utc(row.due_at))),
        (row.due_at > NOW, say("Attempt {} is due at {}.", row.attempts + 1, utc(row.due_at))),
        else_=say("It has been queued since {}, and awaits acknowledgement.", queued_at),
    )
    return {
        "retracted": case(
            (IS_RETRACTED, "It was retracted."),
            else_="It was handed out, and its feed was unfollowed before it was acknowledged.",
        ),
        "unfollowed": literal("Its feed was unfollowed, and it had not been sent."),
        "expired": say(
            "It was chosen at {} but not acknowledged in time: its time is {}.",
            queued_at,
            utc(_item.timestamp),
        ),
        "failed": say("It failed: attempt {} was the last, and was not acknowledged.", attempts),
        "not_due": say("It is held back until its time, {}.", at(_item.timestamp)),
        "pending": queues.its_row(pending).scalar_subquery(),
        "delivered": case(
            (CALLERS_CLOCK, say("It was published at {}.", deliveries.c.queued_at)),
            else_=say("It was queued at {}, and has been acknowledged.", queued_at),
        ),
        "waiting": waiting.sentence(cause),
        "aged_out": aged_out.aged_out_sentences.of_item(aged_out.aged_out_sentences.c.detail),
    }
