"""Loads, compiles and matches the rules in `patterns/`."""
