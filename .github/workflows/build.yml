name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs the C library it was made with or a newer one, so this Ubuntu is an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install uv
        run: python -m pip install uv
      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        env:
          # Qt's offscreen platform finds no fonts on Windows by itself.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }}
        run: |
          uv venv
          uv pip install --editable . --group dev --constraints requirements.lock
          uv run --no-sync pytest -q -n auto
          uv run --no-sync python resources/packaging/package.py
          uv run --no-sync pytest -q -n 0 tests/frozen
      - uses: actions/upload-artifact@v4
        with:
          name: BayesCanvas-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
