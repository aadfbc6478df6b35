if(NOT TARGET hiprand)
  return()
endif()

anyhip_add_c_program(host_api SOURCES script.c numbers.c calls.c LIBRARIES hiprand amdhip64)
anyhip_add_device_tests(host_api COMMAND $<TARGET_FILE:test-hiprand-host_api> ON simd)
# Each pair of generator and form is a kernel to compile, so the CPU tries only a sample of them.
anyhip_add_device_tests(host_api COMMAND $<TARGET_FILE:test-hiprand-host_api> ON nvidia
                        ENVIRONMENT EVERY_FORM=1 TIMEOUT 300)
anyhip_add_test(host_api.checked COMMAND anyhip check $<TARGET_FILE:test-hiprand-host_api> graph)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hiprand amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)

anyhip_add_hip_test(device_api SOURCES device_api.hip LIBRARIES -lhiprand ON simd nvidia)
add_dependencies(test-hiprand-device_api hiprand)
# Host files include the device API for the size of a state.
anyhip_add_test(device_api.g++ COMMAND g++ -fsyntax-only -D__HIP_PLATFORM_AMD__ -xc++
                "-I${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/include/hiprand/hiprand_kernel.h")
