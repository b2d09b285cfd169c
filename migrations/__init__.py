"""Alembic's scripts, installed as `newsdb.migrations`. Revisions import nothing from newsdb."""
