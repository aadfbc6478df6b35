add_library(hal-tools OBJECT wrapper.c)

foreach(tool IN ITEMS check profile)
  anyhip_sources(sources ${tool})
  add_library(hal-${tool} OBJECT ${sources})
  target_link_libraries(hal-${tool} PUBLIC code)
endforeach()
