"""Table import: a file or pasted cells become a `Table`, and a choice of its columns a `Dataset`."""
