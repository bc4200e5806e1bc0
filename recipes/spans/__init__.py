"""Trains the teacher, and the two span models that learn from it."""
