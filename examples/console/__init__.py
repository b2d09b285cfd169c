"""The console on invented data. Run it with `make console`, or `python -m examples.console`."""
