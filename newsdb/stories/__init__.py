"""Gives items that tell the same news one `story`, by their links and titles. It uses no model."""

from newsdb.stories.assigning import MODES, Mode, Stories
from newsdb.stories.reports import was_found

__all__ = ["MODES", "Mode", "Stories", "was_found"]
