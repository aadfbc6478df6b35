anyhip_add_c_test(compile SOURCES compile.c LIBRARIES hiprtc)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation hiprtc)

anyhip_add_c_program(launch SOURCES launch.c LIBRARIES hiprtc amdhip64)
anyhip_add_device_tests(launch COMMAND $<TARGET_FILE:test-hiprtc-launch> ON simd nvidia)

anyhip_add_c_program(subject SOURCES subject.c LIBRARIES hiprtc amdhip64)
anyhip_add_c_test(tools SOURCES tools.c ENVIRONMENT ANYHIP_DEVICES=cpu LSAN_OPTIONS=detect_leaks=0)
add_dependencies(test-hiprtc-tools test-hiprtc-subject)
