"""Find a toolchain, then compile a translated tree with it."""
