anyhip_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/(hipconfig|llvm_tool)\\.c$")
add_executable(hipcc ${sources})
target_compile_definitions(hipcc PRIVATE HAS_ROCM5_HEADERS=${ANYHIP_HAS_ROCM5_HEADERS})
target_link_libraries(hipcc PRIVATE contract)
add_dependencies(hipcc anyhip-kc) # which it asks what a source uses that is not supported
anyhip_place(hipcc bin)

add_executable(hipconfig hipconfig.c)
target_link_libraries(hipconfig PRIVATE contract)
anyhip_place(hipconfig bin)

add_executable(llvm-tool llvm_tool.c)
target_link_libraries(llvm-tool PRIVATE contract)
anyhip_place(llvm-tool libexec/anyhip)

# The names under which ROCm has its compiler. CMake refuses one that is called hipcc.
foreach(name clang++ clang)
  anyhip_link(lib/llvm/bin/${name} ../../../bin/hipcc)
  anyhip_link(lib/llvm/bin/amd${name} ../../../bin/hipcc)
  anyhip_link(bin/amd${name} hipcc)
endforeach()
anyhip_link(llvm lib/llvm)
foreach(name clang-cpp clang-offload-bundler ld.lld llvm-ar llvm-link llvm-nm llvm-objcopy
             llvm-objdump llvm-ranlib llvm-strip)
  anyhip_llvm_tool(${name} lib/llvm/bin)
endforeach()

# Builds ask these which GPU to compile for.
anyhip_link(bin/rocm_agent_enumerator hipconfig)
foreach(name amdgpu-arch offload-arch)
  anyhip_link(bin/${name} hipconfig)
  anyhip_link(lib/llvm/bin/${name} ../../../bin/hipconfig)
endforeach()
