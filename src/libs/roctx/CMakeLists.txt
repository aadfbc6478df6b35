# Programs that were built for ROCm ask for the symbol versions in the maps.
function(add_profiling_library name soversion)
  add_library(${name} SHARED ${ARGN})
  target_link_libraries(${name} PRIVATE contract)
  set_target_properties(${name} PROPERTIES SOVERSION ${soversion})
  anyhip_export(${name} ${name}.map)
  anyhip_place(${name} lib)
endfunction()

add_profiling_library(roctx64 4 annotations.c roctx64.c)
add_profiling_library(rocprofiler-sdk-roctx 1 annotations.c sdk.c)
add_profiling_library(roctracer64 4 roctracer64.c)
