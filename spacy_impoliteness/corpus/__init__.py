"""Reads files of comments, runs the pipeline over them, and writes the results."""
