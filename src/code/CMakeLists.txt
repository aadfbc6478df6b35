file(GLOB sources CONFIGURE_DEPENDS *.c ${CMAKE_SYSTEM_PROCESSOR}/*.c)
add_library(code STATIC ${sources})
target_link_libraries(code PUBLIC contract)
