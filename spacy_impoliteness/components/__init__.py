"""Thin spaCy adapters over the rules, features and models."""
