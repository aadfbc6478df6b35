# Tests a HIP project on a runner with no GPU. Copy this to .github/workflows/, and replace OWNER
# with the owner of your copy of anyhip.
name: HIP tests

on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - uses: OWNER/anyhip@main
        with:
          run: |
            cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
            cmake --build build --parallel "$(nproc)"
            ctest --test-dir build --output-on-failure
          check: ctest --test-dir build --output-on-failure
