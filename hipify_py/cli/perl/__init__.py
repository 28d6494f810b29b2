"""What `hipify-py perl` needs to stand in for hipify-perl."""
