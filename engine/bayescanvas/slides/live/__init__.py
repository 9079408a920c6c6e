"""The live figure: one HTML file that holds a scene's evidence, and decides as its sliders move."""
