name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: minigolf-1000-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.deb
            release/*.AppImage
            release/*.tar.gz
            release/*.exe
            release/*.dmg

  # These tests press keys through X11, so they run on Linux alone.
  end-to-end:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install a desktop
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xdotool x11-xkb-utils openbox poppler-utils fonts-noto-cjk fonts-noto-color-emoji
      - name: Let Chromium's sandbox start, which Ubuntu allows only to installed programs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Download Electron
        run: npx --no install-electron
      - run: npm run test:e2e
