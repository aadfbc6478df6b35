anyhip_sources(sources .)
add_library(code STATIC ${sources})
target_link_libraries(code PUBLIC contract)
