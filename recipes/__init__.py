"""How the labels, the shipped weights and the figures are made. Not part of the wheel."""
