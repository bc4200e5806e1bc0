"""The `impoliteness` command. Commands import their work when run, so that `--help` is quick."""
