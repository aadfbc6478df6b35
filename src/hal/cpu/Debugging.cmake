# gdb steps over a function without line information, so it stays in the kernel at a barrier or printf.
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/block.c" "${CMAKE_CURRENT_LIST_DIR}/services.c"
                            PROPERTIES COMPILE_OPTIONS -g0)

configure_file("${CMAKE_CURRENT_LIST_DIR}/gdb_commands.py"
               "${PROJECT_BINARY_DIR}/share/anyhip/gdb_commands.py" COPYONLY)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/gdb_commands.py" DESTINATION share/anyhip)
