"""Tables, connections, locks, upgrades and waiting. `sqlite` and `postgresql` hold every difference."""
