if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  return()
endif()

anyhip_add_hip_test(differences SOURCES differences.hip cuda_chars.cu)
anyhip_add_test(differences-checked
  COMMAND $<TARGET_FILE:anyhip> check "${CMAKE_CURRENT_BINARY_DIR}/differences")

anyhip_add_c_test(signals SOURCES signals.c ../../src/hal/cpu/aarch64/context.c
                  ../../src/hal/cpu/aarch64/fiber.c ../../src/hal/cpu/aarch64/writing.c)

# Emulation shows no weak ordering, so these read the instructions.
foreach(isa baseline neon sve128 sve256 sve512)
  anyhip_add_test(instructions-${isa} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/instructions.sh"
                  "${ANYHIP_LLVM_ROOT}/bin/FileCheck" ${isa})
endforeach()
