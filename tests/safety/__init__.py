"""The promises of docs/guarantees.md: faults, contention, forks and outages."""
