# Object libraries, because a linker would drop from an archive what only kernels import.
add_subdirectory(cpu)
add_subdirectory(nvidia)
add_subdirectory(tools)

add_library(hal OBJECT library_call.c)
target_link_libraries(hal PRIVATE base)
