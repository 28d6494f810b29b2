"""What one file declares, and in which scopes. This is the only place that decides what a declaration is."""
