"""Fine-tunes transformers, and rebuilds the shipped encoder heads."""
