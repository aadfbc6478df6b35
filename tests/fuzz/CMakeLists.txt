# What each generated file is linked with.
add_library(fuzz_program STATIC EXCLUDE_FROM_ALL program/main.c program/host_grid.c)
target_include_directories(fuzz_program PRIVATE ..)
# AddressSanitizer cannot follow the jumps between fibers.
set_source_files_properties(program/host_grid.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=address)

file(GLOB sources CONFIGURE_DEPENDS *.c generator/*.c generator/lockstep/*.c)
add_executable(fuzz EXCLUDE_FROM_ALL ${sources})
target_include_directories(fuzz PRIVATE ..)
target_link_libraries(fuzz PRIVATE code)
target_compile_definitions(fuzz PRIVATE
  FUZZ_INCLUDES="${PROJECT_SOURCE_DIR}/tests" FUZZ_HIP_INCLUDES="${PROJECT_SOURCE_DIR}/include"
  FUZZ_HIPCC="${PROJECT_BINARY_DIR}/bin/hipcc"
  FUZZ_PROGRAM_LIBRARY="$<TARGET_FILE:fuzz_program>")
add_dependencies(fuzz fuzz_program)
add_dependencies(tests fuzz)

anyhip_add_test(quick COMMAND fuzz 1 40 TIMEOUT 600)
anyhip_add_test(lockstep COMMAND fuzz --lockstep 1 24 TIMEOUT 600)

# The fuzzer must notice a fall-back, or it would compare the scalar engine with itself.
anyhip_add_test(fall-back-is-noticed
  COMMAND fuzz --on=baseline "--hipcc=-include${CMAKE_CURRENT_SOURCE_DIR}/program/falls_back.h" 1 1)
set_tests_properties(fuzz/fall-back-is-noticed PROPERTIES
  PASS_REGULAR_EXPRESSION "on baseline: fell back")
