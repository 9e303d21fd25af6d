"""What an expert can call."""
