anyhip_sources(sources .)
add_library(hipblas SHARED ${sources})
target_link_libraries(hipblas PRIVATE library-common m)
set_target_properties(hipblas PROPERTIES SOVERSION 3)
anyhip_export(hipblas exports.map)
anyhip_place(hipblas lib)

# Each has hundreds of functions that only move their arguments, and take long to optimise.
set_source_files_properties(hipblas.c packers.c PROPERTIES COMPILE_OPTIONS -O0)
