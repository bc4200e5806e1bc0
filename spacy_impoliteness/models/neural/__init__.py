"""Models that rest on a transformer. Importing these modules loads no torch; using them needs the extra."""
