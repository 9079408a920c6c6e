"""Starts Bayes Canvas from a checkout."""

from bayescanvas_gui.launch import main

if __name__ == "__main__":
    main()
