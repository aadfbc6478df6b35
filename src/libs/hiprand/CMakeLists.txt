if(NOT TARGET rocrand OR NOT ANYHIP_HAS_hiprand)
  return()
endif()

add_library(hiprand SHARED hiprand.c)
target_link_libraries(hiprand PUBLIC rocrand)
set_target_properties(hiprand PROPERTIES SOVERSION 1)
anyhip_export(hiprand exports.map)
anyhip_place(hiprand lib)
