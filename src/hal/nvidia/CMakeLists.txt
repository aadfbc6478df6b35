# `anyhip info` links this part too.
anyhip_sources(driver_sources driver)
add_library(hal-nvidia-driver OBJECT ${driver_sources})
target_link_libraries(hal-nvidia-driver PUBLIC contract)

anyhip_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/driver/[^/]*$")
add_library(hal-nvidia OBJECT ${sources})
target_link_libraries(hal-nvidia PUBLIC code)
