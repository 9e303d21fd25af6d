"""A small linear classifier of first messages, and its training."""
