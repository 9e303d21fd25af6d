"""The database and its encryption."""
