"""The backend of a news app that pushes to phones. docs/push-backend.md goes through it."""
