"""Sending it: queues, leases, and serving instant and ranked subscribers."""
