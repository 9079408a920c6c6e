"""Shows figure descriptions on screen. The greyscale print style is for export only."""
