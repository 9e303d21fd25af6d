"""Clinical formulas and scores."""
