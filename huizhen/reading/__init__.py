"""Turns one message into facts and cues, by rules."""
