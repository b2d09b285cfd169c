"""The three classes again, in memory and as plainly as possible, to compare the real ones with."""

from tests.models.db import NewsDBModel
from tests.models.engine import EngineModel
from tests.models.provider import ProviderModel

__all__ = ["EngineModel", "NewsDBModel", "ProviderModel"]
