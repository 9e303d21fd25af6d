"""The experts, their steps and checks, and the report."""
