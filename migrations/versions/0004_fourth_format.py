"""The fourth format. newsdb/storage/tables.py describes the result."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _gather_paced_subscriptions_afresh()


def _gather_paced_subscriptions_afresh() -> None:
    """The third format may record that a paced subscription has no candidates, when it has."""
    op.execute(f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)} WHERE pace")
