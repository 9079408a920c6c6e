"""Shows figure descriptions on screen."""
