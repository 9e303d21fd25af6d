"""Temporal workflows: order and waiting only. They are all the code that is ever replayed."""
