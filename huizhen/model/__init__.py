"""Calls language models, through any OpenAI-compatible server."""
