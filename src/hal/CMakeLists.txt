# Object libraries, because a linker would drop from an archive what only kernels import.
add_subdirectory(cpu)
add_subdirectory(nvidia)
add_subdirectory(tools)
