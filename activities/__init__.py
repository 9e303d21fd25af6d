"""Temporal activities: they give the core its content, model, store and tools."""
