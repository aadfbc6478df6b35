anyhip_add_c_program(routines SOURCES fixture.c routines.c forms.c solvers.c streams.c extended.c rocblas.c
                     LIBRARIES hipblas rocblas amdhip64 m)
anyhip_add_device_tests(routines COMMAND $<TARGET_FILE:test-hipblas-routines> ON simd nvidia)
anyhip_add_test(routines.checked COMMAND anyhip check $<TARGET_FILE:test-hipblas-routines>)
anyhip_add_c_test(commands SOURCES fixture.c commands.c cpu.c LIBRARIES hipblas amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hipblas amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu OPENBLAS_NUM_THREADS=1)
