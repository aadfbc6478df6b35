# The kernels of the tests in C.
set(code_object "${CMAKE_CURRENT_BINARY_DIR}/module.co")
add_custom_command(OUTPUT "${code_object}" DEPENDS module.hip hipcc
  COMMAND hipcc --genco "${CMAKE_CURRENT_SOURCE_DIR}/module.hip" -o "${code_object}" VERBATIM)
add_custom_target(test-api-module DEPENDS "${code_object}")
anyhip_add_ptxas_test(module.co)

add_library(test-api-common STATIC EXCLUDE_FROM_ALL common.c)
target_compile_definitions(test-api-common PUBLIC "CODE_OBJECT=\"${code_object}\"")
target_include_directories(test-api-common PRIVATE ..)
add_dependencies(test-api-common test-api-module)

# One suite for all back ends. The cases about several devices need a second one, here a CPU.
anyhip_add_c_program(host SOURCES devices.c memory.c transfers.c streams.c pools.c modules.c
                                 graphs.c captures.c branches.c graph_memory.c waits.c
                                 mappings.c refusals.c
                     LIBRARIES test-api-common amdhip64)
anyhip_add_device_tests(host COMMAND $<TARGET_FILE:test-api-host> ON simd scalar
                        ENVIRONMENT ANYHIP_DEVICES=cpu,cpu)
anyhip_add_device_tests(host COMMAND $<TARGET_FILE:test-api-host> ON nvidia)
foreach(first_and_second nvidia,cpu cpu,nvidia)
  anyhip_add_device_tests(host-${first_and_second} ON nvidia
    COMMAND env ANYHIP_DEVICES=${first_and_second} $<TARGET_FILE:test-api-host>)
endforeach()

anyhip_add_c_program(strict SOURCES strict.c LIBRARIES test-api-common amdhip64)
anyhip_add_device_tests(strict COMMAND env ANYHIP_STRICT=1 $<TARGET_FILE:test-api-strict> ON simd nvidia)
anyhip_add_test(strict-gfx942 ENVIRONMENT ANYHIP_STRICT=1 ANYHIP_ARCH=gfx942 ANYHIP_DEVICES=cpu
                COMMAND $<TARGET_FILE:test-api-strict> textures)

anyhip_add_hip_test(launches SOURCES launches.hip OPTIONS -fgpu-default-stream=per-thread
                    ENVIRONMENT ANYHIP_DEVICES=cpu,cpu)
anyhip_add_test(strict-symbols ENVIRONMENT ANYHIP_STRICT=1 ANYHIP_DEVICES=cpu
                COMMAND "${CMAKE_CURRENT_BINARY_DIR}/launches" only_a_strict_copy)
anyhip_add_hip_test(textures SOURCES textures.hip)

anyhip_add_c_program(load SOURCES load.c growth.c LIBRARIES test-api-common amdhip64)
anyhip_add_device_tests(load COMMAND $<TARGET_FILE:test-api-load> ON simd nvidia TIMEOUT 300)

anyhip_add_c_program(sharing SOURCES sharing.c LIBRARIES test-api-common amdhip64)
anyhip_add_device_tests(sharing COMMAND $<TARGET_FILE:test-api-sharing> ON simd nvidia)
add_dependencies(test-api-sharing anyhip)
anyhip_add_test(sharing-checked ENVIRONMENT ANYHIP_DEVICES=cpu
                COMMAND $<TARGET_FILE:anyhip> check $<TARGET_FILE:test-api-sharing> memory pool)
anyhip_add_test(mappings-checked ENVIRONMENT ANYHIP_DEVICES=cpu
                COMMAND $<TARGET_FILE:anyhip> check $<TARGET_FILE:test-api-host> mapped_memory)

anyhip_add_c_test(process SOURCES process.c LIBRARIES test-api-common amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)

anyhip_add_c_test(starved SOURCES starved.c starved_graphs.c
                  LIBRARIES starvation test-api-common amdhip64 ENVIRONMENT ANYHIP_DEVICES=cpu,cpu)

anyhip_add_test(abi COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/abi.py" "${ANYHIP_LLVM_ROOT}")
anyhip_add_test(library_abi
                COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/library_abi.py" "${ANYHIP_LLVM_ROOT}")
anyhip_add_test(coverage COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/coverage.py"
                ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_test(handles COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/handles.py" "${code_object}"
                ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_test(library_coverage
                COMMAND python3 "${PROJECT_SOURCE_DIR}/scripts/library_coverage.py" --check)
