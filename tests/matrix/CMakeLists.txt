# One code object for each architecture, named after it; "-64" has warps of 64 where 32 is usual.
set(modules)
foreach(name gfx1100 gfx1100-64 gfx1201 gfx1201-64 gfx90a gfx942 gfx950)
  string(REPLACE "-64" ";-mwavefrontsize64;-DWARP_64" flags "--offload-arch=${name}")
  set(module "${CMAKE_CURRENT_BINARY_DIR}/${name}.co")
  add_custom_command(OUTPUT "${module}" DEPENDS kernels.hip forms.def hipcc VERBATIM
    COMMAND hipcc --genco -fno-strict-aliasing ${flags} "${CMAKE_CURRENT_SOURCE_DIR}/kernels.hip" -o "${module}")
  list(APPEND modules "${module}")
endforeach()
add_custom_target(matrix-modules DEPENDS ${modules})
anyhip_add_ptxas_test(gfx1100.co)
anyhip_add_ptxas_test(gfx1201.co)

anyhip_add_c_program(builtins SOURCES builtins.c LIBRARIES amdhip64)
add_dependencies(test-matrix-builtins matrix-modules)
anyhip_add_device_tests(builtins COMMAND $<TARGET_FILE:test-matrix-builtins>
  ENVIRONMENT "MATRIX_MODULES=${CMAKE_CURRENT_BINARY_DIR}")

anyhip_add_hip_test(fragments SOURCES fragments.cu)
