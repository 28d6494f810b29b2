"""Fuzzers for atheris. docs/development.md says how to run them."""
