"""Counts and sentiment scores of a text, each traceable to its words."""
