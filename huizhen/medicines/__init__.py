"""Recognises medicines by name, and checks them against each other and the patient."""
