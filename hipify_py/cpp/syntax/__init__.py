"""Reading C and C++ without compiling it."""
