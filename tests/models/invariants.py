"""What `delivery/pending.py` and `delivery/progress.py` promise, as queries that find rows which break it."""

ROWS = """
    SELECT * FROM pending p
    LEFT JOIN subscriptions s ON s.id = p.subscription_id
    LEFT JOIN items i ON i.id = p.item_id
    LEFT JOIN deliveries d ON d.item_id = p.item_id AND d.subscription_id = p.subscription_id
"""
IN_FLIGHT = """
    SELECT count(*) FROM pending WHERE subscription_id = s.id AND notice = 0
    AND state IN ('leased', 'paused', 'returned')
"""
BREACHES = {
    "a row has an open delivery": (
        f"{ROWS} WHERE s.id IS NULL OR d.item_id IS NULL OR (d.outcome IS NOT NULL AND notice = 0)"
    ),
    "a row has a live item": f"{ROWS} WHERE i.id IS NULL OR i.retracted AND notice = 0",
    "only what was handed out has a number": (
        f"{ROWS} WHERE p.state != 'due' "
        " AND (p.hand_out IS NULL) != (p.state IN ('new', 'embargoed', 'unread'))"
    ),
    "only a holder has a token": (
        f"{ROWS} WHERE p.state != 'returned' AND (p.token IS NOT NULL) != (p.state = 'leased')"
    ),
    "only ranked rows expire": (
        f"{ROWS} WHERE coalesce(p.item_time, -1)"
        " != CASE WHEN s.ranked AND notice = 0 THEN i.timestamp ELSE -1 END"
    ),
    "each kind has its own states": (
        f"{ROWS} WHERE CASE WHEN s.ranked THEN p.state IN ('new', 'due', 'embargoed')"
        " ELSE p.state IN ('deferred', 'requeued') END"
    ),
    "new rows are ahead of the cursor": f"{ROWS} WHERE p.state = 'new' AND p.item_id <= s.read_to_item",
    "due rows have a position": f"{ROWS} WHERE p.state = 'due' AND p.position IS NULL",
    "numbers have been given out": f"{ROWS} WHERE p.hand_out > s.hand_outs",
    "holds are dated": f"{ROWS} WHERE p.due_at IS NOT NULL AND p.held_at > coalesce(s.dated_at, -1)",
    "in_flight is a true count": (
        f"SELECT * FROM subscriptions s WHERE in_flight != CASE WHEN ranked THEN ({IN_FLIGHT}) ELSE 0 END"
    ),
    "a route suits its subscription": (
        "SELECT * FROM subscription_topics JOIN subscriptions s ON s.id = subscription_id "
        "JOIN newsdb_channels c ON c.id = s.channel_id WHERE route != CASE WHEN NOT ranked THEN 0 "
        "WHEN owner = 'NewsDB' THEN 1 WHEN ready_at IS NULL THEN 2 ELSE 3 END"
    ),
}
ALL = " UNION ALL ".join(f"SELECT '{name}' WHERE EXISTS ({query})" for name, query in BREACHES.items())


def breaches(connection):
    return connection.exec_driver_sql(ALL).scalars().all()
