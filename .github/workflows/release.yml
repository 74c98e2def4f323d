# Builds the three desktops and the site for a tag such as v2.0.0, and drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Where the site is hosted, for the links that the desktop game copies.
  YELLOWLINE_SITE: ${{ vars.YELLOWLINE_SITE || 'yellowline:' }}

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          # The oldest system there is, since the program needs its C library or a newer one.
          - { runner: ubuntu-22.04, name: linux-x86_64, program: yellowline }
          - { runner: windows-latest, name: windows-x86_64, program: yellowline.exe }
          - { runner: macos-latest, name: macos-arm64, program: yellowline }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --locked --release
      - name: Hold the tag to the version
        run: test "$(target/release/yellowline --version)" = "yellowline ${GITHUB_REF_NAME#v}"
      - name: Solve a level
        run: echo '@O.L>' | target/release/yellowline solve -
      - name: Pack
        run: |
          mkdir -p dist yellowline
          cp -r "target/release/${{ matrix.program }}" README.md CHANGELOG.md LICENSE-* \
            docs examples yellowline
          packaging/licenses.sh >yellowline/licenses.txt
          tar -czf "dist/yellowline-${{ matrix.name }}.tar.gz" yellowline
      - name: Build the Debian package
        if: runner.os == 'Linux'
        env:
          MAINTAINER: ${{ github.actor }} <${{ github.actor }}@users.noreply.github.com>
        run: cp "$(packaging/deb.sh)" dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: rustup default stable && web/build.sh
      - run: mkdir dist && zip --junk-paths dist/yellowline-site.zip target/site/*
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  draft:
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." dist/*
