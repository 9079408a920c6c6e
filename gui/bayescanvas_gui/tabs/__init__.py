"""The tabs under the canvas. Each module offers `make_tab(document, tasks)`."""
