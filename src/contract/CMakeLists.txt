file(GLOB sources CONFIGURE_DEPENDS *.c ${CMAKE_SYSTEM_PROCESSOR}/*.c)
add_library(contract STATIC ${sources})
target_link_libraries(contract PUBLIC base)
