#!/usr/bin/env python3
"""Build the project for a GPU: `python build-hip.py --arch gfx1100`. This is `hipify-py build`."""

import sys

from hipify_py.__main__ import run

if __name__ == "__main__":
    try:
        run(["build", *sys.argv[1:]])
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Install what the build needs: pip install '.[trainer]'")
