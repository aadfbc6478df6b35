anyhip_add_hip_test(amd_habits SOURCES amd_habits.hip)
anyhip_add_c_test(ptx SOURCES ptx.c "${PROJECT_SOURCE_DIR}/src/backends/nvidia/ptx_text.c")

find_path(ANYHIP_CUDA_INCLUDE cuda.h HINTS ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES include)
if(ANYHIP_CUDA_INCLUDE)
  anyhip_add_c_test(driver_facts SOURCES driver_facts.c)
  target_include_directories(test-nvidia-driver_facts SYSTEM PRIVATE "${ANYHIP_CUDA_INCLUDE}")
endif()

anyhip_add_hip_test(fault SOURCES fault.hip ON nvidia)
set_tests_properties(nvidia/fault.nvidia PROPERTIES
  PASS_REGULAR_EXPRESSION "gives_up\\(\\), or a kernel launched before it, failed.*1 passed")
