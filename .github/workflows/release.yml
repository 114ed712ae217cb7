# Tests, exports and smoke-runs the game on three systems with the official engine.
# A tag such as v0.1.0 also gets a release, with the three archives attached.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since an export needs a glibc at least as new as its builder's.
          - { system: linux, runner: ubuntu-22.04, python: .venv/bin/python }
          - { system: windows, runner: windows-2022, python: .venv/Scripts/python }
          - { system: macos, runner: macos-15, python: .venv/bin/python }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Use a Python that can be moved into the application
        if: matrix.system == 'macos'
        run: |
          python -m pip install uv
          uv python install 3.13
          dirname "$(uv python find --managed-python 3.13)" >> "$GITHUB_PATH"

      - name: Install what the window tests need
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends \
            xvfb xdotool openbox x11-utils fontconfig-config libgl1 libgl1-mesa-dri

      - name: Set up
        run: python run.py setup --engine official

      - name: Test
        run: python run.py test

      - name: Export
        run: python run.py export

      - name: Play a match in the archive
        run: ${{ matrix.python }} -m tools.smoke build/goblin-bluff-*-${{ matrix.system }}-*

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: build/goblin-bluff-*-${{ matrix.system }}-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --generate-notes
