name: CI

on: [push, pull_request]

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run build
      # With its binary in place, the window's specs run under Electron as well as Chromium.
      - run: node node_modules/electron/install.js
      - if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npm test
          xvfb-run --auto-servernum npm run test:window
      - if: runner.os != 'Linux'
        run: npm test && npm run test:window
      # The farm's tests get OpenUSD with it.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/micromamba/micromamba
      - if: runner.os == 'Linux'
        run: |
          npm run lint
          npm run typecheck
          npm run test:install
          sudo env "PATH=$RUNNER_TEMP/micromamba:$PATH" npm run test:farm
