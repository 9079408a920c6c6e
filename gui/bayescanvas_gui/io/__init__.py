"""Opening and saving scenes and tables, with their dialogs."""
