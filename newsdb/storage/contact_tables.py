"""How subscribers are reached. Both tables hold secrets, so no view reads them."""

from sqlalchemy import Column, Table

from newsdb.storage.columns import INT, TEXT, metadata, required

addresses = Table(
    "newsdb_addresses",
    metadata,
    Column("subscription_id", INT, primary_key=True, autoincrement=False),
    required("url", TEXT),
    Column("own_via", TEXT),  # the label that it goes back to when the address is cleared
)

links = Table(
    "newsdb_links",
    metadata,
    Column("subscription_id", INT, primary_key=True, autoincrement=False),
    required("secret", TEXT),  # signs its tokens
)
