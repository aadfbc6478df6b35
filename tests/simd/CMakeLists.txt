anyhip_add_hip_test(addresses SOURCES addresses.hip)
anyhip_add_hip_test(order SOURCES order.hip ON simd scalar)
anyhip_add_hip_test(forgiven SOURCES forgiven.hip ON simd scalar)

# The default is the best instruction set; the engine emits different code for the others.
file(READ "${PROJECT_SOURCE_DIR}/src/contract/${CMAKE_SYSTEM_PROCESSOR}/host_processor.c" processor)
string(REGEX MATCH "isas = {\"[^\"]+\", \"([^\"]+)" _ "${processor}")
foreach(isa ${CMAKE_MATCH_1} baseline)
  anyhip_add_device_tests(addresses-${isa} COMMAND "${CMAKE_CURRENT_BINARY_DIR}/addresses"
    ON simd ENVIRONMENT ANYHIP_ISA=${isa})
endforeach()

anyhip_add_hip_program(declined SOURCES declined.hip)
anyhip_add_test(declined COMMAND "${CMAKE_CURRENT_BINARY_DIR}/declined"
  ENVIRONMENT ANYHIP_DEVICES=cpu ANYHIP_ENGINE=simd)

# Every test on the SIMD engine relies on run-on.sh to notice a fall-back.
anyhip_add_device_tests(declined-is-noticed ON simd
  COMMAND "${CMAKE_CURRENT_BINARY_DIR}/declined" the_stack_may_grow)
set_tests_properties(simd/declined-is-noticed.simd PROPERTIES
  PASS_REGULAR_EXPRESSION "1 passed, 0 failed.*FAILED: a kernel did not run on the SIMD engine")
