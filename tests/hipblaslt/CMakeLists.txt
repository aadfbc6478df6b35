anyhip_add_c_program(routines SOURCES fixture.c matmul.c interface.c LIBRARIES hipblaslt amdhip64 m)
anyhip_add_device_tests(routines COMMAND $<TARGET_FILE:test-hipblaslt-routines> ON simd nvidia)
anyhip_add_test(routines.checked COMMAND anyhip check $<TARGET_FILE:test-hipblaslt-routines>)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hipblaslt amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu OPENBLAS_NUM_THREADS=1)
