"""The tools for lab reports and calculators."""
