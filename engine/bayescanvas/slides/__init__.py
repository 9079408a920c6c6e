"""A scene's figure made ready for export: one slide, a build-up or a sweep."""
