"""Measurements of accuracy and speed. Each module takes the data folder as an argument."""
