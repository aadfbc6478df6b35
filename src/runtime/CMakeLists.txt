anyhip_sources(sources .)
add_library(amdhip64 SHARED ${sources})
target_link_libraries(amdhip64 PRIVATE
  hal-check hal-profile hal-tools hal-cpu hal-nvidia hal-nvidia-driver hal code m)
set_target_properties(amdhip64 PROPERTIES SOVERSION 7)
# Worker threads outlive a dlclose, so the code must too.
target_link_options(amdhip64 PRIVATE LINKER:-z,nodelete)
# Signal handlers already force the library's thread-local data to be static, so every API call may
# as well skip __tls_get_addr.
target_compile_options(amdhip64 PRIVATE -ftls-model=initial-exec)
anyhip_export(amdhip64 exports.map)
anyhip_place(amdhip64 lib)
# Kernels find the helpers that LLVM's back end calls, such as fmaf and __divti3, through us.
target_link_libraries(amdhip64 PRIVATE -Wl,--push-state,--no-as-needed -lm -lgcc_s -Wl,--pop-state)
