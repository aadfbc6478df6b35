anyhip_add_c_test(support SOURCES containers.c system.c image.c)

add_executable(print-settings EXCLUDE_FROM_ALL print_settings.c)
target_link_libraries(print-settings PRIVATE contract)
anyhip_add_c_test(settings SOURCES settings.c)
add_dependencies(test-support-settings print-settings)
anyhip_add_c_test(format SOURCES format.c)
anyhip_add_c_test(starved SOURCES starved.c LIBRARIES starvation)

# A shared library must fail to link if it calls a function that aborts.
add_library(test-support-aborting-library SHARED EXCLUDE_FROM_ALL aborting_library.c)
target_link_libraries(test-support-aborting-library PRIVATE base)
anyhip_add_test(aborting-library COMMAND
  "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target test-support-aborting-library)
set_tests_properties(support/aborting-library PROPERTIES RUN_SERIAL ON
  PASS_REGULAR_EXPRESSION "undefined (reference to .|hidden symbol: )xstrdup")
