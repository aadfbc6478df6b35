# The device language. Every program runs on both CPU engines and on NVIDIA.
anyhip_add_hip_test(addresses SOURCES addresses.hip)
anyhip_add_hip_test(barriers SOURCES barriers.hip)
anyhip_add_hip_test(core SOURCES core.hip)
anyhip_add_hip_test(numbers SOURCES numbers.hip)
anyhip_add_hip_test(objects SOURCES objects.hip)
anyhip_add_hip_test(special SOURCES special.hip ON simd nvidia ENVIRONMENT ANYHIP_SPECIALIZE=always)
set_source_files_properties(subnormals.hip PROPERTIES COMPILE_OPTIONS -fgpu-flush-denormals-to-zero)
anyhip_add_hip_test(subnormals SOURCES subnormals.hip subnormals_kept.hip OPTIONS -fgpu-rdc)
anyhip_add_hip_test(warps SOURCES warps.hip)
anyhip_add_hip_test(warps64 SOURCES warps.hip OPTIONS --offload-arch=gfx90a ON simd scalar)

anyhip_add_c_test(plain_c SOURCES plain_c.c LIBRARIES amdhip64)
anyhip_add_test(plain_cxx COMMAND g++ -xc++ -std=c++11 -Wall -Wextra -Werror -fsyntax-only
  "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}/plain_c.c")
