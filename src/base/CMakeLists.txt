anyhip_sources(sources .)
add_library(base STATIC ${sources})
target_compile_definitions(base PRIVATE ANYHIP_LLVM_ROOT="${ANYHIP_LLVM_ROOT}")
target_link_libraries(base PUBLIC xxhash pthread dl)
