execute_process(COMMAND "${ANYHIP_CLANG}" -print-resource-dir OUTPUT_VARIABLE clang_resources
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

anyhip_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/hipconfig\\.c$")
add_executable(hipcc ${sources})
target_compile_definitions(hipcc PRIVATE CLANG_RESOURCES="${clang_resources}"
                                         HAS_ROCM5_HEADERS=${ANYHIP_HAS_ROCM5_HEADERS})
target_link_libraries(hipcc PRIVATE contract)
anyhip_place(hipcc bin)

add_executable(hipconfig hipconfig.c)
target_link_libraries(hipconfig PRIVATE contract)
anyhip_place(hipconfig bin)

# The names under which ROCm has its compiler. CMake refuses one that is called hipcc.
foreach(name clang++ clang)
  anyhip_link(lib/llvm/bin/${name} ../../../bin/hipcc)
  anyhip_link(bin/amd${name} hipcc)
endforeach()
anyhip_link(llvm lib/llvm)
anyhip_link(lib/llvm/bin/clang-offload-bundler "${ANYHIP_LLVM_ROOT}/bin/clang-offload-bundler")

# Builds ask these which GPU to compile for.
anyhip_link(bin/rocm_agent_enumerator hipconfig)
foreach(name amdgpu-arch offload-arch)
  anyhip_link(bin/${name} hipconfig)
  anyhip_link(lib/llvm/bin/${name} ../../../bin/hipconfig)
endforeach()
