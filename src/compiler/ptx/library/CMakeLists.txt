# share/anyhip/ptx.bc: the operations and AMD's math functions for NVIDIA GPUs.
anyhip_sources(sources .)
anyhip_compile_to_bitcode(parts SOURCES ${sources}
  FLAGS --target=nvptx64-nvidia-cuda -march=sm_70 --cuda-feature=+ptx81 -nogpulib
        -fno-math-errno -fomit-frame-pointer "-I${PROJECT_SOURCE_DIR}/src")
set(library "${PROJECT_BINARY_DIR}/share/anyhip/ptx.bc")
add_custom_command(OUTPUT "${library}" DEPENDS ${parts} VERBATIM
  COMMAND "${ANYHIP_LLVM_ROOT}/bin/llvm-link" ${parts} -o "${library}")
add_custom_target(ptx-library DEPENDS "${library}")
add_dependencies(anyhip-kc ptx-library)
install(FILES "${library}" DESTINATION share/anyhip)
