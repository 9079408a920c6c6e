"""Several methods on the same data, priors and costs."""
