anyhip_add_hip_test(language SOURCES language.cu OPTIONS -Wno-missing-field-initializers)

anyhip_add_hip_program(lanes SOURCES lanes.cu)
anyhip_add_device_tests(lanes COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" ON scalar nvidia)
anyhip_add_device_tests(lanes COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" waits_ ON simd)
anyhip_add_test(parted COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" parted_ ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_ptxas_test(lanes)
