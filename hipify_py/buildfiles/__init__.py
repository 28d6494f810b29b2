"""Translate CMake files and Makefiles along with the sources."""
