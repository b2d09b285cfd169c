"""Files to Items: CSV, TSV, JSON, JSON Lines, RSS, Atom and JSON Feed.

Only `edits` uses a database.
"""

from newsdb.ingest.options import Options
from newsdb.ingest.problems import BadFileError
from newsdb.ingest.reader import CheckedFile, read

__all__ = ["BadFileError", "CheckedFile", "Options", "read"]
