# One file is built as for a debugger and one with optimisation, as both kinds get checked.
anyhip_add_hip_program(memory OWN_MAIN SOURCES memory.hip OPTIONS -g -O0 -Wno-uninitialized)
anyhip_add_hip_program(order OWN_MAIN SOURCES order.hip OPTIONS -g LIBRARIES -lhipblas)
add_dependencies(test-check-order hipblas)
anyhip_add_hip_program(lanes OWN_MAIN SOURCES lanes.cu OPTIONS -g)
anyhip_add_hip_program(idioms OWN_MAIN SOURCES idioms.hip)

anyhip_add_c_test(planted SOURCES planted.c TIMEOUT 300 ENVIRONMENT ANYHIP_DEVICES=cpu,cpu)
add_dependencies(test-check-planted test-check-lanes)
anyhip_add_test(planted.scalar COMMAND $<TARGET_FILE:test-check-planted> faults_of_order
  TIMEOUT 300 ENVIRONMENT ANYHIP_ENGINE=scalar)
anyhip_add_c_test(command SOURCES command.c)
foreach(test IN ITEMS planted command)
  add_dependencies(test-check-${test} test-check-memory test-check-order test-check-idioms)
endforeach()

anyhip_add_library_copy(test-check-small-space STATIC hal-check)
target_compile_definitions(test-check-small-space PUBLIC "SPACE_BYTES=(UINT64_C(1) << 28)")
target_link_libraries(test-check-small-space PUBLIC contract)
anyhip_add_c_test(wrapping SOURCES wrapping.c ../../src/hal/cpu/${CMAKE_SYSTEM_PROCESSOR}/processor.c
  LIBRARIES test-check-small-space)

set(module "${CMAKE_CURRENT_BINARY_DIR}/starved.co")
add_custom_command(OUTPUT "${module}" DEPENDS starved.hip hipcc VERBATIM
  COMMAND hipcc --genco "${CMAKE_CURRENT_SOURCE_DIR}/starved.hip" -o "${module}")
add_custom_target(starved-module DEPENDS "${module}")
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation amdhip64
  ENVIRONMENT "STARVED_MODULE=${module}" ANYHIP_DEVICES=cpu)
add_dependencies(test-check-starved starved-module)

# With several workers, two accesses at the same instant may miss each other.
anyhip_add_hip_test(patterns SOURCES patterns.hip ON simd scalar
  ENVIRONMENT ANYHIP_CHECK=/proc/self/fd/99 ANYHIP_THREADS=1)
