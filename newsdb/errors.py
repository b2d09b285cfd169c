"""Every exception that newsdb raises."""


class NewsDBError(Exception):
    """The base of all newsdb errors."""


class InvalidInputError(NewsDBError, ValueError):
    """An argument or a use of the handle was refused. Nothing changed."""


class NotFoundError(NewsDBError, LookupError):
    """The subscriber, item or database does not exist. Nothing changed."""


class StorageError(NewsDBError):
    """The database failed. The call is whole or absent; if its commit failed, either is possible."""


class BusyError(StorageError):
    """A lock did not come free in time. Nothing changed."""


class SchemaError(StorageError):
    """The database is not one that this version of newsdb can use. It was left as it was."""


class DisconnectedError(StorageError):
    """The server cannot be reached or stopped answering. The next call connects afresh."""
