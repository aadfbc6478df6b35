anyhip_add_c_test(download SOURCES download.c)

# A sanitizer has a heap of its own.
if(NOT ANYHIP_SANITIZE)
  anyhip_add_hip_test(heap SOURCES heap.hip ON simd
                      OPTIONS -g -fgpu-rdc --hipstdpar --hipstdpar-interpose-alloc
                      "--hipstdpar-path=${CMAKE_CURRENT_SOURCE_DIR}/no_algorithms")
  # The checker's device cannot reach plain host memory.
  anyhip_add_test(heap.managed COMMAND anyhip check "${CMAKE_CURRENT_BINARY_DIR}/heap"
                  ENVIRONMENT ANYHIP_DEVICES=cpu)
endif()

if(NOT (ANYHIP_HAS_rocprim AND ANYHIP_HAS_hipcub AND ANYHIP_HAS_rocthrust))
  anyhip_add_test(algorithms COMMAND sh -c "echo \"skipped: this build lacks AMD's headers\" && exit 77")
  return()
endif()

# One program, because these headers take seconds to parse.
set(options)
if(EXISTS "${ANYHIP_AMD_HEADERS}/include/thrust/system/hip/hipstdpar")
  set(options --hipstdpar)
endif()
anyhip_add_hip_test(algorithms SOURCES algorithms.hip OPTIONS ${options} TIMEOUT 300)
anyhip_add_test(strict COMMAND hipcc --strict ${options} --cuda-device-only -fsyntax-only
                -include hiprand/hiprand_kernel.h "-I${PROJECT_SOURCE_DIR}/tests" "-I${PROJECT_SOURCE_DIR}/src"
                "${CMAKE_CURRENT_SOURCE_DIR}/algorithms.hip")
