"""How far a project is from running on AMD GPUs, for `hipify-py report` and `hipify-py explain`."""
