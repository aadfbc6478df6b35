anyhip_add_c_test(format SOURCES format.c "${PROJECT_SOURCE_DIR}/src/backends/cpu/format.c")
anyhip_add_hip_test(execution SOURCES execution.hip ON simd scalar)

anyhip_add_hip_program(faulty OWN_MAIN SOURCES faulty.hip)
anyhip_add_c_test(faults SOURCES faults.c ENVIRONMENT ANYHIP_DEVICES=cpu ANYHIP_ENGINE=simd)
anyhip_add_device_tests(faults COMMAND $<TARGET_FILE:test-cpu-faults> ON scalar)
add_dependencies(test-cpu-faults test-cpu-faulty)

anyhip_add_hip_program(debuggee OWN_MAIN SOURCES debuggee.hip OPTIONS -g -O0)
anyhip_add_c_test(debugging SOURCES debugging.c ENVIRONMENT ANYHIP_DEVICES=cpu)
add_dependencies(test-cpu-debugging test-cpu-debuggee)

anyhip_add_c_test(profiling SOURCES profiling.c ENVIRONMENT ANYHIP_DEVICES=cpu)
add_dependencies(test-cpu-profiling test-cpu-faulty)
