# The folder that implements arch.h.
set(arch "${CMAKE_SYSTEM_PROCESSOR}")
if(NOT arch OR NOT IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${arch}")
  message(FATAL_ERROR "anyhip cannot run kernels on this processor: there is no src/hal/cpu/${arch}/")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c ${arch}/*.c)
add_library(hal-cpu OBJECT ${sources})
target_link_libraries(hal-cpu PUBLIC code m)

# gdb steps over a function without line information, so it stays in the kernel at a barrier or printf.
set_source_files_properties(block.c services.c PROPERTIES COMPILE_OPTIONS -g0)

configure_file(gdb_commands.py "${PROJECT_BINARY_DIR}/share/anyhip/gdb_commands.py" COPYONLY)
install(FILES gdb_commands.py DESTINATION share/anyhip)
