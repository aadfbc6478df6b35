anyhip_add_hip_test(amd_habits SOURCES amd_habits.hip)
anyhip_add_c_test(ptx SOURCES ptx.c)

find_path(ANYHIP_CUDA_INCLUDE cuda.h HINTS ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES include)
if(ANYHIP_CUDA_INCLUDE)
  anyhip_add_c_test(driver_facts SOURCES driver_facts.c)
  target_include_directories(test-nvidia-driver_facts SYSTEM PRIVATE "${ANYHIP_CUDA_INCLUDE}")
else()
  anyhip_add_test(driver_facts COMMAND sh -c "echo 'skipped: cuda.h was not found' && exit 77")
endif()

set(answer "${CMAKE_CURRENT_BINARY_DIR}/answer.co")
add_custom_command(OUTPUT "${answer}" DEPENDS answer.hip hipcc VERBATIM
  COMMAND hipcc --genco "${CMAKE_CURRENT_SOURCE_DIR}/answer.hip" -o "${answer}")
add_custom_target(answer-module DEPENDS "${answer}")

anyhip_add_hip_test(module_state SOURCES module_state.hip ON scalar nvidia)
anyhip_add_hip_test(first_launch SOURCES first_launch.hip ON nvidia ENVIRONMENT "ANSWER_MODULE=${answer}")
add_dependencies(test-nvidia-first_launch answer-module)

# The test links to it, so the runtime finds it loaded, also on a machine with a real driver.
add_library(simulated-driver SHARED EXCLUDE_FROM_ALL simulated_driver.c simulated_stubs.c)
set_target_properties(simulated-driver PROPERTIES
  OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY driver)
target_include_directories(simulated-driver PRIVATE "${PROJECT_SOURCE_DIR}/tests")
# Like the real driver it has no sanitizer, which would object to the one type of all its stubs.
target_compile_options(simulated-driver PRIVATE -fno-sanitize=all)
anyhip_add_c_test(back_end SOURCES back_end.c LIBRARIES amdhip64 simulated-driver
  ENVIRONMENT "ANSWER_MODULE=${answer}" ANYHIP_DEVICES=nvidia ANYHIP_MANAGED=driver)
add_dependencies(test-nvidia-back_end answer-module)
# Once more inside a wrapper, which has to pass on the optional parts that only this back end has.
anyhip_add_test(back_end-profiled COMMAND test-nvidia-back_end ENVIRONMENT "ANSWER_MODULE=${answer}"
  ANYHIP_DEVICES=nvidia ANYHIP_MANAGED=driver ANYHIP_PROFILE=/dev/null)

# The program holds the back end itself, and from this folder finds the build's kernel compiler.
anyhip_add_c_test(starved SOURCES starved.c ENVIRONMENT "ANSWER_MODULE=${answer}"
  LIBRARIES starvation hal hal-nvidia hal-nvidia-driver simulated-driver)
set_target_properties(test-nvidia-starved PROPERTIES
  OUTPUT_NAME nvidia-starved RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_dependencies(test-nvidia-starved answer-module)

anyhip_add_hip_program(fault SOURCES fault.hip)
function(add_fault_test case blamed)
  anyhip_add_device_tests(fault-${case} ON nvidia COMMAND "${CMAKE_CURRENT_BINARY_DIR}/fault" ${case})
  set_tests_properties(nvidia/fault-${case}.nvidia PROPERTIES
    PASS_REGULAR_EXPRESSION ": kernel ${blamed} failed.*1 passed")
endfunction()
add_fault_test(between_others "stores.int..")
add_fault_test(in_ordered_streams "stores.int..")
add_fault_test(beside_a_running_kernel "[^:]*innocent<0>[^:<]* or kernel stores.int..")
add_fault_test(by_a_trap "gives_up..")

anyhip_add_hip_test(at_exit SOURCES at_exit.hip OWN_MAIN ON nvidia)
set_tests_properties(nvidia/at_exit.nvidia PROPERTIES PASS_REGULAR_EXPRESSION "last words.cleaned up")
