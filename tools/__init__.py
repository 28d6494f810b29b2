"""Scripts for working on hipify-py itself."""
