"""From a scene to its numbers, in cached stages."""
