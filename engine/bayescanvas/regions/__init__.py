"""Decision regions: label rasters and boundary curves on a plane, intervals on a line."""
