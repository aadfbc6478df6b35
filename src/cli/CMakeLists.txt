# The library hides the kernel cache and the survey of GPUs, so the command has its own copy.
anyhip_sources(sources . ../runtime/code)
add_executable(anyhip ${sources} ../backends/nvidia/driver.c ../backends/nvidia/probe.c
               ../hipcc/flags.c)
target_link_libraries(anyhip PRIVATE amdhip64 support)
anyhip_place(anyhip bin)
