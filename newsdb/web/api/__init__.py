"""The HTTP API. A route takes names and values off the `wire`, and the Python call judges them."""

from fastapi import APIRouter

from newsdb.web.api import describing, items, looking, receiving, settling, subscribers

router = APIRouter()
router.include_router(describing.router)
for _part in items, subscribers, receiving, settling, looking:
    router.include_router(_part.router, prefix="/api")
