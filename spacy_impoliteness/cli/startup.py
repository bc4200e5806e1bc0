"""Saves a command the time that Python would spend before and beside its work."""

import gc
import os
import sys
from importlib import import_module

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def start_spacy() -> None:
    """For a process that is ours alone. Thinc must not be needed to run PyTorch models in it."""
    if "spacy" in sys.modules:
        return
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The workers fill the cores. Read when NumPy loads.
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    # Thinc imports PyTorch wherever it is installed, which takes longer than all the rest.
    hides_torch = sys.modules.setdefault("torch", None) is None  # type: ignore[arg-type]
    try:
        import_module("spacy")
    finally:
        if hides_torch:
            del sys.modules["torch"]
    gc.freeze()
