"""Reading what has happened: the views, and the calls that run the same definitions."""
