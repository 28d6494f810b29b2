"""Runs device code that hipcc compiled on the CPU, with 32 or 64 lanes in lock step. See docs/warps.md."""
