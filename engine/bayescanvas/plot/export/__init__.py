"""Export to PNG, SVG, PDF and GIF. Thread-safe; matplotlib is imported on first use."""
