"""Connecting a model: what there is to choose from, its trial and exam, and a local server."""
