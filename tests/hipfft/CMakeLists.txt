if(NOT TARGET hipfft)
  return()
endif()

anyhip_add_c_program(transforms SOURCES example.c hipfft.c rocfft.c LIBRARIES hipfft rocfft amdhip64)
anyhip_add_device_tests(transforms COMMAND $<TARGET_FILE:test-hipfft-transforms> ON simd nvidia
                        ENVIRONMENT ANYHIP_THREADS=3)
anyhip_add_test(transforms.checked
                COMMAND anyhip check $<TARGET_FILE:test-hipfft-transforms> layouts graph)
anyhip_add_c_test(commands SOURCES commands.c LIBRARIES hipfft amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hipfft rocfft amdhip64
                  ENVIRONMENT ANYHIP_DEVICES=cpu)
