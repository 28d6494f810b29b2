#!/usr/bin/env python3
"""Build the project for a GPU: `python build-hip.py --arch gfx1100`. This is `hipify-py build`."""

import sys

try:
    from hipify_py.cli import main
except ModuleNotFoundError as error:
    sys.exit(f"{error}. Install what the build needs: pip install '.[trainer]'")

if __name__ == "__main__":
    main(["build", *sys.argv[1:]], prog_name="hipify-py")
