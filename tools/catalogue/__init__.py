"""Generates the catalogue from NVIDIA's and AMD's headers. See docs/catalogue.md."""
