# The library hides the kernel cache and the survey of GPUs, so the command has its own copy.
anyhip_sources(sources .)
add_executable(anyhip ${sources} ../hal/nvidia/driver/driver.c ../hal/nvidia/driver/probe.c
               ../hipcc/flags.c)
target_link_libraries(anyhip PRIVATE amdhip64 code)
anyhip_place(anyhip bin)
