"""Inline PTX: find `asm` statements, parse their text, and write the same thing in C++."""
