"""Fuzzers, run by hand with atheris."""
