anyhip_sources(sources .)
add_library(contract STATIC ${sources})
target_link_libraries(contract PUBLIC base)
