"""Set a project up for hipify-py: look at it, then write its settings and its CI workflow."""
