# Tests a HIP project on a runner with no GPU. Copy this to .github/workflows/, and set the
# repository variable ANYHIP_REPOSITORY to where your copy of anyhip is (owner/name).
name: HIP tests

on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes git make

      - uses: actions/checkout@v4

      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.ANYHIP_REPOSITORY }}
          path: .anyhip

      - name: Install anyhip
        run: |
          make -C .anyhip dependencies install PREFIX=/opt/anyhip
          echo /opt/anyhip/bin >> "$GITHUB_PATH"

      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
          cmake --build build --parallel "$(nproc)"

      - name: Test
        run: ctest --test-dir build --output-on-failure

      - name: Look for races and memory errors
        run: anyhip check ctest --test-dir build --output-on-failure
