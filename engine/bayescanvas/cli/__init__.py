"""The subcommands. They need no display and import no Qt."""
