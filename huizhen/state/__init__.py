"""A consultation's state, what enters it, and the events that leave it."""
