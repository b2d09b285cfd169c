"""Receiving over time: trying, waiting and listening, in threads and in tasks."""
