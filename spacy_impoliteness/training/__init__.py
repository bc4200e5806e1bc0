"""Trains and measures models and rules."""
