"""The layers of the canvas. Each is a function from a `LayerContext` to a `LayerOutput`."""
