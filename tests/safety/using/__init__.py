"""`using`: calls that run in a transaction of the application."""
