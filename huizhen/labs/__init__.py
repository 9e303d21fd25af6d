"""Judges laboratory results and vital signs."""
