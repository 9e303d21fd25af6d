"""The `huizhen` command and its subcommands."""
