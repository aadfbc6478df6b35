# The library hides the kernel cache and the survey of GPUs, so the command has its own copy.
anyhip_sources(sources .)
add_executable(anyhip ${sources})
target_link_libraries(anyhip PRIVATE amdhip64 hal-nvidia-driver code library-common)
anyhip_place(anyhip bin)
