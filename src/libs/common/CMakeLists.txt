anyhip_sources(sources .)
add_library(library-common STATIC ${sources})
target_link_libraries(library-common PUBLIC amdhip64 base contract)
