"""Build the emulator in `emulator/`, and run commands on the GPU that it emulates."""
