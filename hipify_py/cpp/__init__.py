"""The C++ translator: reading the source, and the rules that edit it."""
