"""One module for each command. `cli.main` imports them all, and each registers on `cli.app`."""
