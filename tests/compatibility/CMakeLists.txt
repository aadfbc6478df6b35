# What earlier releases have built keeps running.
set(stored "${CMAKE_CURRENT_SOURCE_DIR}/version1_object.o" "${CMAKE_CURRENT_SOURCE_DIR}/version1_part.o")
anyhip_add_hip_test(stored SOURCES stored.c new_part.hip OPTIONS -fgpu-rdc LIBRARIES ${stored})

set(environment "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/api")
set(interface python3 "${CMAKE_CURRENT_SOURCE_DIR}/interface.py" "${ANYHIP_LLVM_ROOT}")
anyhip_add_test(interface COMMAND ${interface} ENVIRONMENT ${environment})
add_custom_target(record-interface DEPENDS product VERBATIM
  COMMAND env ${environment} "ANYHIP_TEST_PREFIX=${PROJECT_BINARY_DIR}" ${interface} --record)
