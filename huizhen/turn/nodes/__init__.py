"""The nodes of the turn graph. Each takes the turn and returns it changed."""
