# Makes the packages for a tag, tries them, and attaches them to a draft of its release.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  packages:
    runs-on: ubuntu-latest
    # The .deb from the older release serves both. The trial mounts its bare roots.
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: make package
      - run: make trial TRIAL_ARGS='packages wheel tarball conda deb faults'
      - run: |
          cd build/packages
          mv conda/*/*.conda .
          rm -r conda
          sha256sum -- * >SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages

  release:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - id: tarball
        run: echo "path=$(echo packages/*.tar.gz)" >>"$GITHUB_OUTPUT"
      - uses: ./
        with:
          tarball: ${{ steps.tarball.outputs.path }}
          run: hipcc -g examples/saxpy.hip
          check: ./a.out
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md packages/*
        env:
          GH_TOKEN: ${{ github.token }}
