"""Trained models: their inputs, their stored form and their explanations. Needs numpy, not scikit-learn."""
