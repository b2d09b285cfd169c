import pytest

from tests.web.console.pages import visit
from tests.web.helpers import client_of


@pytest.fixture
def news(db):
    """Adds an item whose title is its id."""

    def add(title, topic="town", score=5, **options):
        db.add(title, [topic], score=score, **{"data": {"title": title}} | options)

    return add


@pytest.fixture
def own_page(app, db):
    """Opens a reader's link, in a client of its own."""
    with client_of(app) as client:
        yield lambda name: visit(client, "/reader", token=db.link(name).token)
