anyhip_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/aborting\\.c$")
add_library(base STATIC ${sources})
target_link_libraries(base PUBLIC xxhash pthread dl)

# Programs get the functions that abort when memory runs out. Shared libraries do not.
add_library(base-aborting OBJECT aborting.c)
add_dependencies(base base-aborting)
target_link_libraries(base INTERFACE
  "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:base-aborting>>")
