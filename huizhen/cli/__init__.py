"""The `huizhen` command, one file per command."""
