anyhip_add_c_test(commands SOURCES commands.c
  ENVIRONMENT "STAND_IN_FOLDER=${CMAKE_CURRENT_BINARY_DIR}/driver")

add_library(stand-in-driver SHARED EXCLUDE_FROM_ALL stand_in_driver.c)
set_target_properties(stand-in-driver PROPERTIES
  OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY driver)
# Like the real driver it has no sanitizer, which would object to its one type for all functions.
target_compile_options(stand-in-driver PRIVATE -fno-sanitize=all)
add_dependencies(test-cli-commands stand-in-driver)
