name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    name: ROCm ${{ matrix.rocm }}, Python ${{ matrix.python }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: rocm/dev-ubuntu-24.04:${{ matrix.rocm }}
    strategy:
      fail-fast: false
      matrix:
        rocm: ["6.4.3", "7.2.4"]
        python: ["3.11", "3.12", "3.13"]
    env:
      GPU_TARGETS: gfx90a;gfx942;gfx1100;gfx1101;gfx1151;gfx1201
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the build tools
        run: |
          apt-get update -q && apt-get install -qy --no-install-recommends g++
          python -m pip install ".[build]"
      - name: Build the wheel
        run: hipify-py check && hipify-py build --wheel
      - name: See that it installs and trains
        run: |
          python -m venv /tmp/fresh
          /tmp/fresh/bin/pip install build/wheels/*.whl
          env -u LD_LIBRARY_PATH /tmp/fresh/bin/python -m iree_trainer --device cpu --epochs 1
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-rocm${{ matrix.rocm }}-python${{ matrix.python }}
          path: build/wheels/*.whl
          if-no-files-found: error
