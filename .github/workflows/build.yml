name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get -qq update && apt-get -qq install --yes ca-certificates git python3-pip
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "*"
      - run: .ci/run

  linux:
    runs-on: ubuntu-24.04
    # A Linux build needs the C library it was made with or a newer one. This image has glibc 2.35.
    container: ubuntu:22.04
    timeout-minutes: 60
    steps:
      - run: apt-get -qq update && apt-get -qq install --yes ca-certificates git python3-pip
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "*"
      - run: resources/packaging/need.sh openbox poppler-utils xauth xclip xdotool xvfb
      - run: ./run package
      - run: ./run test -q -n 0 tests/frozen
      - name: Install the .deb, and run it
        run: |
          apt-get -qq install --yes ./dist/*.deb
          bayescanvas export tests/engine/io/tables/samples/plain.csv -o /tmp/figure.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: BayesCanvas-Linux
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      # Qt's offscreen platform finds no fonts on Windows by itself.
      QT_QPA_FONTDIR: ${{ matrix.system == 'windows-latest' && 'C:/Windows/Fonts' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo "C:/Program Files (x86)/NSIS" >>"$GITHUB_PATH"
      - name: Install the project
        run: |
          python -m pip install uv
          uv venv
          uv pip install --editable . --group dev --constraints requirements.lock
      - run: uv run --no-sync pytest -q -n auto
      - run: uv run --no-sync python resources/packaging/package.py
      - name: Run the smoke tests on the installer or the disk image
        run: uv run --no-sync pytest -q -n 0 tests/frozen
      - uses: actions/upload-artifact@v4
        with:
          name: BayesCanvas-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-setup.exe
            dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [check, linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
