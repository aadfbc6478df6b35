# hipSOLVER and rocSOLVER each hold a copy of the core.
anyhip_sources(core_sources core)
add_library(solver-core STATIC ${core_sources})
target_link_libraries(solver-core PUBLIC library-common m)

add_library(hipsolver SHARED entries.c entries_64.c handle.c jacobi.c submit.c unsupported.c)
target_link_libraries(hipsolver PRIVATE solver-core)
set_target_properties(hipsolver PROPERTIES SOVERSION 1)
anyhip_export(hipsolver exports.map)
anyhip_place(hipsolver lib)
