"""Reading a message, choosing the next question, and rating urgency."""
