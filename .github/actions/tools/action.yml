name: Node and Rust
description: Sets up the versions that the workflows build with.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 24
    - shell: bash
      env:
        RUST: 1.95.0
      run: |
        rustup toolchain install "$RUST" --profile minimal --no-self-update
        rustup default "$RUST"
