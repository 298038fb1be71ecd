# Builds the command, with the site inside it, for each system. See docs/server.md.
name: Build the server

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site

  server:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # Not the latest Linux, because the program needs a glibc as new as its builder's.
          - { name: linux-x64, runner: ubuntu-24.04, file: tengen }
          - { name: macos-arm64, runner: macos-latest, file: tengen }
          - { name: windows-x64, runner: windows-latest, file: tengen.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist/site
      - run: node tools/build/server.js
      - name: Start it, and make a game
        run: |
          "dist/$FILE" serve --port 4173 --data "$RUNNER_TEMP/games" &
          trap 'kill $!' EXIT
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:4173/api/health
          curl --fail --output "$RUNNER_TEMP/page" http://127.0.0.1:4173/
          curl --fail --output "$RUNNER_TEMP/game" --data '{}' http://127.0.0.1:4173/api/games
      # An artifact would lose the permission to run.
      - run: tar -czf tengen.tar.gz -C dist "$FILE"
      - uses: actions/upload-artifact@v7
        with:
          name: tengen-${{ matrix.name }}
          path: tengen.tar.gz
