"""What goes into newsdb and comes out of it, and the checks on that. Nothing here touches a database."""
