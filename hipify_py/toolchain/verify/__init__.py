"""Compile a translated tree one file at a time, and explain what fails."""
