anyhip_sources(sources .)
add_library(rocblas SHARED ${sources})
target_link_libraries(rocblas PRIVATE hipblas library-common)
set_target_properties(rocblas PROPERTIES SOVERSION 5)
anyhip_export(rocblas exports.map)
anyhip_place(rocblas lib)

# Its thousand functions only move their arguments, and take long to optimise.
set_source_files_properties(routines.c PROPERTIES COMPILE_OPTIONS -O0)
