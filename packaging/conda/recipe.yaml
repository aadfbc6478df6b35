# `make conda` builds this with rattler-build.
context:
  version: ${{ env.get("ANYHIP_VERSION") }}

package:
  name: anyhip
  version: ${{ version }}

source:
  path: ../..

build:
  script:
    file: build.sh
    env:
      ANYHIP_DOWNLOADS: ${{ env.get("ANYHIP_DOWNLOADS", default="") }}

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake
    - curl
    - ninja
  host:
    - clangxx 22.*
    - clang-tools 22.*
    - lld 22.*
    - llvmdev 22.*
    - xxhash
    - zlib
    - zstd
  run:
    - binutils
    - clangxx 22.*
    - clang-tools 22.*
    - libopenblas
    - lld 22.*
    - llvm-openmp
    - llvm-tools 22.*
  run_constraints:
    # These have files of the same names.
    - hipcc <0.0a0
    - hip-runtime-amd <0.0a0

tests:
  - script:
      - anyhip info
      - anyhip run "$PREFIX/share/doc/anyhip/examples/saxpy.hip"

about:
  summary: AMD's HIP without the AMD GPU, for CPUs and NVIDIA GPUs
  # Besides anyhip's own: LLVM, AMD's device libraries and headers, pocketfft and Gloo.
  license: MIT AND Apache-2.0 WITH LLVM-exception AND NCSA AND Apache-2.0 AND BSD-3-Clause
  license_file: LICENSE
