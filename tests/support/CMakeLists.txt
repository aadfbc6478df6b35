anyhip_add_c_test(support SOURCES containers.c system.c image.c)

add_executable(print-settings EXCLUDE_FROM_ALL print_settings.c)
target_link_libraries(print-settings PRIVATE contract)
anyhip_add_c_test(settings SOURCES settings.c)
add_dependencies(test-support-settings print-settings)
anyhip_add_c_test(format SOURCES format.c)
