"""newsdb decides who gets which news item, and remembers it in one SQLite file."""
