# The runtime and the threads of api/load.c again, under ThreadSanitizer alone.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
add_compile_options(-fno-sanitize=all -fsanitize=thread -O0)
add_link_options(-fno-sanitize=all -fsanitize=thread)

anyhip_add_library_copy(test-races-support STATIC base base-aborting contract)
target_link_libraries(test-races-support PUBLIC xxhash m)

# It lies in a folder from which it finds the same compiler.
anyhip_add_library_copy(test-races-runtime SHARED amdhip64 code)
target_link_libraries(test-races-runtime PRIVATE test-races-support)
set_target_properties(test-races-runtime PROPERTIES OUTPUT_NAME amdhip64 SOVERSION 7
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib-tsan")

add_executable(test-races-threads EXCLUDE_FROM_ALL ../api/load.c ../api/common.c ../harness/test.c)
target_include_directories(test-races-threads PRIVATE ..)
target_compile_definitions(test-races-threads PRIVATE
  $<TARGET_PROPERTY:test-api-common,INTERFACE_COMPILE_DEFINITIONS>)
target_link_libraries(test-races-threads PRIVATE test-races-runtime test-races-support)
set_target_properties(test-races-threads PROPERTIES OUTPUT_NAME threads BUILD_WITH_INSTALL_RPATH OFF)
add_dependencies(test-races-threads test-api-module)
add_dependencies(tests test-races-threads)
anyhip_add_device_tests(threads COMMAND $<TARGET_FILE:test-races-threads> threads ON simd
                        TIMEOUT 300 ENVIRONMENT ANYHIP_DEVICES=cpu,cpu)
