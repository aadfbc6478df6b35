anyhip_add_c_program(routines SOURCES fixture.c systems.c orthogonal.c spectra.c calls.c roc_names.c
                     LIBRARIES hipsolver rocsolver rocblas amdhip64)
anyhip_add_device_tests(routines COMMAND $<TARGET_FILE:test-hipsolver-routines> ON simd nvidia
                        ENVIRONMENT OPENBLAS_NUM_THREADS=1)
anyhip_add_test(routines.checked COMMAND anyhip check $<TARGET_FILE:test-hipsolver-routines>
                ENVIRONMENT OPENBLAS_NUM_THREADS=1)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hipsolver amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu OPENBLAS_NUM_THREADS=1)
