"""The tabs under the canvas. `bayescanvas.studies.registry` lists them."""
