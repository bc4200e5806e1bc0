"""One module for each command. Each has a Typer `app`, which `cli.main` merges into the program."""
