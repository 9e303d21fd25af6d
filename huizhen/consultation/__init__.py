"""A consultation's state, and the graph that one turn walks."""
