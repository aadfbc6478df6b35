# NVIDIA's math is libdevice, which has bounds of its own.
anyhip_add_hip_program(accuracy SOURCES accuracy.hip LIBRARIES -lmpfr)
anyhip_add_ptxas_test(accuracy)
anyhip_add_c_test(engines SOURCES engines.c TIMEOUT 300
  ENVIRONMENT "ACCURACY=${CMAKE_CURRENT_BINARY_DIR}/accuracy")
