anyhip_sources(sources .)
add_library(support STATIC ${sources})
target_compile_definitions(support PRIVATE ANYHIP_LLVM_ROOT="${ANYHIP_LLVM_ROOT}")
target_link_libraries(support PUBLIC xxhash pthread dl)
