"""What each CUDA name and header becomes. The data is in the folders beside this file."""

from hipify_py.catalogue.entries import CUSTOM, Catalogue, Entry, Kind, load_catalogue

__all__ = ["CUSTOM", "Catalogue", "Entry", "Kind", "load_catalogue"]
