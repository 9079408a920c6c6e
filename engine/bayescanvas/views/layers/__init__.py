"""The layers of the canvas. Each yields marks, legend entries and notes from a `LayerContext`."""
