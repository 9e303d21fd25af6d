"""The queries that answer questions from the patient's own record."""
