"""Ranked subscriptions of `NewsDB`: the index they share, their short lists, and choosing from those."""
