anyhip_add_c_test(store SOURCES store.c LIBRARIES code)

add_executable(test-cache-launch EXCLUDE_FROM_ALL launch.c)
target_link_libraries(test-cache-launch PRIVATE amdhip64)
set_target_properties(test-cache-launch PROPERTIES BUILD_WITH_INSTALL_RPATH OFF)
anyhip_add_c_test(faults SOURCES faults.c LIBRARIES code
                  ENVIRONMENT "LAUNCH=$<TARGET_FILE:test-cache-launch>")
add_dependencies(test-cache-faults test-cache-launch)

anyhip_add_c_test(damaged_images SOURCES damaged_images.c LIBRARIES amdhip64)

# The test is in an installation of its own, where it finds a stand-in for the compiler.
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation code)
set_target_properties(test-cache-starved PROPERTIES RUNTIME_OUTPUT_DIRECTORY starved-prefix/bin)
configure_file(starved_compiler.sh starved-prefix/libexec/anyhip/anyhip-kc @ONLY)
