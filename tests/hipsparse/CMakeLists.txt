anyhip_add_c_program(routines SOURCES fixture.c generic.c typed.c calls.c LIBRARIES hipsparse amdhip64 m)
anyhip_add_device_tests(routines COMMAND $<TARGET_FILE:test-hipsparse-routines> ON simd nvidia
                        ENVIRONMENT ANYHIP_THREADS=3)
anyhip_add_test(routines.checked COMMAND anyhip check $<TARGET_FILE:test-hipsparse-routines>)
