"""What `build`, `verify` and `doctor` need for PyTorch extensions. Nothing here imports PyTorch."""
