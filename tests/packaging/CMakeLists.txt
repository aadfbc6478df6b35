find_program(ANYHIP_MPICXX NAMES mpicxx.openmpi mpicxx)
find_program(ANYHIP_MPIRUN NAMES mpirun.openmpi mpirun)
anyhip_add_c_test(installation SOURCES installation.c TIMEOUT 300 ENVIRONMENT ANYHIP_DEVICES=cpu
  "LLVM_ROOT=${ANYHIP_LLVM_ROOT}" "MPICXX=${ANYHIP_MPICXX}" "MPIRUN=${ANYHIP_MPIRUN}")
anyhip_add_c_test(dependencies SOURCES dependencies.c)
anyhip_add_c_test(parts SOURCES parts.c
  ENVIRONMENT ANYHIP_DEVICES=cpu "LLD=${ANYHIP_LLVM_ROOT}/bin/ld.lld")

# `make test` installs hip-python there.
anyhip_add_device_tests(hip_python ON simd nvidia
  COMMAND "${PROJECT_BINARY_DIR}/tools/bin/python" "${CMAKE_CURRENT_SOURCE_DIR}/hip_python.py"
  ENVIRONMENT "LD_LIBRARY_PATH=${PROJECT_BINARY_DIR}/lib")
