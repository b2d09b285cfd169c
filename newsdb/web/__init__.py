"""The console and the HTTP API, as an ASGI application. It stands on the public API and the extra `web`.

Every request meets the `gate` before any route. That asks `audiences` whom the address is for, `origins`
whether another site sent the request, and `credentials` who the caller is. A route then finds the caller and
the database in `context`. Whatever is raised on the way becomes an answer in `refusals`.
"""

from newsdb.web.app import create_app

__all__ = ["create_app"]
