"""The public classes and functions. Each checks its arguments, and hands the work to the repository."""
