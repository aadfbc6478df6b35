anyhip_add_c_test(resources SOURCES resources.c LIBRARIES amdhip64 ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_hip_test(execution SOURCES execution.hip ON simd scalar)
anyhip_add_device_tests(many-workers COMMAND "${CMAKE_CURRENT_BINARY_DIR}/execution" every_block copies
                        ON simd ENVIRONMENT ANYHIP_THREADS=16)

anyhip_add_hip_test(lockstep SOURCES lockstep.hip)
anyhip_add_hip_test(lockstep-debug SOURCES lockstep.hip OPTIONS -g -O0 ON scalar)
anyhip_add_test(lockstep-checked
  COMMAND $<TARGET_FILE:anyhip> check "${CMAKE_CURRENT_BINARY_DIR}/lockstep")

anyhip_add_hip_program(faulty OWN_MAIN SOURCES faulty.hip)
# A sanitizer would take the crashes that these tests look for.
set(crashing ANYHIP_DEVICES=cpu ASAN_OPTIONS=handle_segv=0 UBSAN_OPTIONS=handle_segv=0
             TSAN_OPTIONS=handle_segv=0)
anyhip_add_c_test(faults SOURCES faults.c ENVIRONMENT ${crashing} ANYHIP_ENGINE=simd)
anyhip_add_device_tests(faults COMMAND $<TARGET_FILE:test-cpu-faults> ON scalar ENVIRONMENT ${crashing})
add_dependencies(test-cpu-faults test-cpu-faulty)

anyhip_add_hip_program(debuggee OWN_MAIN SOURCES debuggee.hip OPTIONS -g -O0)
anyhip_add_c_test(debugging SOURCES debugging.c ENVIRONMENT ${crashing} LSAN_OPTIONS=detect_leaks=0)
add_dependencies(test-cpu-debugging test-cpu-debuggee)

anyhip_add_c_test(profiling SOURCES profiling.c ENVIRONMENT ${crashing})
add_dependencies(test-cpu-profiling test-cpu-faulty)
anyhip_add_c_test(starved_profile SOURCES starved_profile.c LIBRARIES starvation amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)
