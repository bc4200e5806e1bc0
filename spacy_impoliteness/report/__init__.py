"""Rates with intervals, and a self-contained HTML page, from the output of a scan."""
