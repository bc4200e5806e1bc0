"""Each module measures one part of `docs/results.md`: its `section(data)` gives that part as Markdown."""
