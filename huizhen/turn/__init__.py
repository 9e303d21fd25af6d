"""One turn of a consultation: the graph that it walks, and the graph's nodes."""
