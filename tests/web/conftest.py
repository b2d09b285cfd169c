import pytest

from newsdb.web import create_app
from tests.web.helpers import TOKEN, client_of, serving


@pytest.fixture
def app(db):
    return create_app(db, token=TOKEN)


@pytest.fixture
def operator(app):
    with client_of(app, TOKEN) as client:
        yield client


@pytest.fixture
def browser(app):
    """It has no token."""
    with client_of(app) as client:
        yield client


@pytest.fixture
def alice(app, db):
    """A reader's client."""
    db.subscribe("alice", ["news"])
    with client_of(app, db.link("alice").token) as client:
        yield client


@pytest.fixture
def live(app):
    """The operator's client of a real server."""
    with serving(app) as client:
        yield client
