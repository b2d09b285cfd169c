"""The third format. newsdb/storage/tables.py describes the result."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
