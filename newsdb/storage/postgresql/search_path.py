"""Keeps an application's unqualified names, as in `DELETE FROM pending`, away from newsdb's tables.

PostgreSQL's default search path begins with `$user`, so a role called newsdb finds newsdb's tables first.
"""

import logging
import re

from newsdb.errors import SchemaError
from newsdb.storage.postgresql.compiler import SCHEMA
from newsdb.storage.postgresql.connection import Connection

_log = logging.getLogger("newsdb")

# A path that this client chose does not protect the role's other connections, so theirs is looked up too.
_PATHS = f"""
SELECT current_user, quote_ident(session_user), setting,
    CASE WHEN source = 'client' THEN coalesce((
        SELECT substr(entry, length('search_path=') + 1)
        FROM pg_db_role_setting, unnest(setconfig) AS entry
        WHERE starts_with(entry, 'search_path=')
            AND setrole IN (0, (SELECT oid FROM pg_roles WHERE rolname = session_user))
            AND setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database()))
        ORDER BY setrole DESC, setdatabase DESC LIMIT 1
    ), boot_val) ELSE setting END,
    EXISTS (SELECT FROM pg_tables WHERE schemaname = '{SCHEMA}' AND tablename = 'newsdb_version')
FROM pg_settings WHERE name = 'search_path'
"""

#: Puts our schema last until the transaction ends, if it hides a table in another schema on the path.
#: Otherwise the order stays: the application may have created tables of its own in our schema.
UNHIDE_THEIR_TABLES = f"""
SELECT set_config('search_path', (
    SELECT string_agg(quote_ident(name), ', ' ORDER BY name = '{SCHEMA}', place)
    FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place)
), true)
WHERE EXISTS (
    SELECT FROM pg_class theirs JOIN pg_class ours USING (relname)
    WHERE ours.relnamespace = to_regnamespace('{SCHEMA}') AND theirs.relnamespace <> ours.relnamespace
        AND theirs.relnamespace IN (SELECT oid FROM pg_namespace WHERE nspname = ANY (current_schemas(false)))
        AND theirs.relkind NOT IN ('i', 'I')
)
"""


def has_our_schema(path: str, role: str) -> bool:
    """Whether a value of `search_path` leads this role to our schema, or will once that exists."""
    entries = re.findall(r'"((?:[^"]|"")*)"|([^,\s]+)', path)
    names = {quoted or bare.lower() for quoted, bare in entries}
    return SCHEMA in names or (role == SCHEMA and "$user" in names)


def check(connection: Connection, label: str, *, migrating: bool) -> None:
    """If our schema is on the path, refuse a migration that would create it, or warn if it has data.

    The refusal is a `SchemaError`. Existing data is upgraded all the same, and was warned of when opened.
    """
    [(role, login, ours, others, has_data)] = connection.execute(_PATHS, prepare=False).fetchall()
    if not (has_our_schema(ours, role) or has_our_schema(others, role)):
        return
    fault = (
        f"the search_path of {label} includes the schema {SCHEMA}, so an application's own "
        f"DELETE FROM pending could empty newsdb's queue; run `ALTER ROLE {login} SET search_path = public`, "
        f"and leave {SCHEMA} out of any search_path in the connection's options"
    )
    if migrating and not has_data:
        raise SchemaError(f"newsdb will not create its tables: {fault}")
    if has_data and not migrating:
        _log.warning("%s. First move any tables of your own out of that schema", fault)
