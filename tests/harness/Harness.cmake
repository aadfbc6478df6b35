# How tests are built and registered. Nothing here is built by default: the target `tests` builds
# all, and `test-FOLDER-NAME` one. A test is called FOLDER/NAME, after its folder under tests/.
#
# Every test runs with build/bin first on PATH, a kernel cache in the build tree, and
# ANYHIP_TEST_PREFIX and ANYHIP_TEST_SOURCES naming the build tree and its own source folder.

add_custom_target(tests)
add_dependencies(tests product)

add_library(harness STATIC EXCLUDE_FROM_ALL harness/test.c harness/shell.c)
target_include_directories(harness PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(harness PUBLIC contract m)

# Replaces malloc in the tests that name it under LIBRARIES.
add_library(starvation OBJECT EXCLUDE_FROM_ALL harness/starvation.c)
target_link_libraries(starvation PUBLIC harness)
string(COMPARE NOTEQUAL "${ANYHIP_SANITIZE}" "" is_sanitized)
target_compile_definitions(starvation PRIVATE SANITIZED=${is_sanitized})

macro(anyhip_name_test short_name)
  file(RELATIVE_PATH test_name "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}/${short_name}")
  string(REPLACE "/" "-" test_target "test-${test_name}")
endmacro()

# anyhip_add_test(NAME COMMAND word... [TIMEOUT seconds] [ENVIRONMENT NAME=value...] [LABELS label...])
# Registers any command. Exit status 77 means skipped.
function(anyhip_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "TIMEOUT" "COMMAND;ENVIRONMENT;LABELS")
  if(NOT test_TIMEOUT)
    set(test_TIMEOUT 120)
  endif()
  if(ANYHIP_EMULATED)
    math(EXPR test_TIMEOUT "10 * ${test_TIMEOUT}")
  endif()
  anyhip_name_test(${name})
  set(environment "ANYHIP_CACHE=${PROJECT_BINARY_DIR}/kernel-cache"
                  "ANYHIP_TEST_PREFIX=${PROJECT_BINARY_DIR}"
                  "ANYHIP_TEST_SOURCES=${CMAKE_CURRENT_SOURCE_DIR}" ${test_ENVIRONMENT})
  set(changes "PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin")
  # A choice among the machine's GPUs would also hide the CPU devices.
  if(NOT "nvidia" IN_LIST test_LABELS)
    list(APPEND changes CUDA_VISIBLE_DEVICES=unset: ROCR_VISIBLE_DEVICES=unset:)
  endif()
  if(ANYHIP_SANITIZE)
    # What hipcc links gets the sanitizer first. Python, and what gcc links, load it late with us.
    list(JOIN ANYHIP_SANITIZE_LINK_FLAGS " " flags)
    list(APPEND changes "HIPCC_LINK_FLAGS_APPEND=set:${flags}"
                        "ASAN_OPTIONS=path_list_append:verify_asan_link_order=0")
  endif()
  add_test(NAME ${test_name} COMMAND ${test_COMMAND})
  set_tests_properties(${test_name} PROPERTIES
    TIMEOUT ${test_TIMEOUT} SKIP_RETURN_CODE 77 LABELS "${test_LABELS}" ENVIRONMENT "${environment}"
    ENVIRONMENT_MODIFICATION "${changes}")
endfunction()

# anyhip_add_c_program(NAME SOURCES file... [LIBRARIES library...])
# Builds a program in C, with the harness and the lowest layers, as the target test-FOLDER-NAME.
function(anyhip_add_c_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LIBRARIES")
  anyhip_name_test(${name})
  add_executable(${test_target} EXCLUDE_FROM_ALL ${program_SOURCES})
  target_link_libraries(${test_target} PRIVATE harness ${program_LIBRARIES})
  set_target_properties(${test_target} PROPERTIES OUTPUT_NAME ${name} BUILD_WITH_INSTALL_RPATH OFF)
  add_dependencies(tests ${test_target})
endfunction()

# anyhip_add_c_test(NAME SOURCES file... [LIBRARIES library...] [TIMEOUT ...] [ENVIRONMENT ...])
# Builds such a program and registers it once.
function(anyhip_add_c_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "TIMEOUT" "SOURCES;LIBRARIES;ENVIRONMENT")
  anyhip_name_test(${name})
  anyhip_add_c_program(${name} SOURCES ${test_SOURCES} LIBRARIES ${test_LIBRARIES})
  anyhip_add_test(${name} COMMAND ${test_target} TIMEOUT ${test_TIMEOUT} ENVIRONMENT ${test_ENVIRONMENT})
endfunction()

# anyhip_add_library_copy(TARGET STATIC|SHARED LIBRARY...)
# Builds the product's libraries, and the object libraries in them, once more as one library, for a
# test that needs other compiler flags. Lint sees only the originals.
function(anyhip_add_library_copy target type)
  add_library(${target} ${type} EXCLUDE_FROM_ALL)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  foreach(library IN LISTS ARGN)
    anyhip_copy_sources(${target} ${library})
  endforeach()
endfunction()

function(anyhip_copy_sources target library)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    target_sources(${target} PRIVATE "${source}")
  endforeach()
  target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
  get_target_property(linked ${library} LINK_LIBRARIES)
  foreach(part IN LISTS linked)
    if(TARGET "${part}")
      get_target_property(type ${part} TYPE)
      if(type STREQUAL OBJECT_LIBRARY)
        anyhip_copy_sources(${target} ${part})
      endif()
    endif()
  endforeach()
endfunction()

# anyhip_add_hip_program(NAME SOURCES file... [OPTIONS flag...] [LIBRARIES flag...] [OWN_MAIN])
# Builds NAME in the current binary folder with our hipcc. Unless it has its OWN_MAIN, it is linked
# with the harness. OPTIONS go to every step, and LIBRARIES to the link only. A source may
# have COMPILE_OPTIONS of its own.
function(anyhip_add_hip_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "OWN_MAIN" "" "SOURCES;OPTIONS;LIBRARIES")
  anyhip_name_test(${name})
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  # -O1 keeps the host side quick to compile. Kernels are optimised when they are launched.
  set(options -O1 -Wall -Wextra $<$<BOOL:${ANYHIP_WERROR}>:-Werror>
              "-I${PROJECT_SOURCE_DIR}/tests" "-I${PROJECT_SOURCE_DIR}/src" ${program_OPTIONS})
  set(objects)
  foreach(source IN LISTS program_SOURCES)
    get_property(own_options SOURCE "${source}" PROPERTY COMPILE_OPTIONS)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME source_name)
    set(object "${output}.${source_name}.o")
    add_custom_command(OUTPUT "${object}" DEPENDS "${source}" hipcc DEPFILE "${object}.d"
      COMMAND hipcc ${options} ${own_options} -MD -MF "${object}.d" -c "${source}" -o "${object}"
      COMMENT "Building HIP object ${test_name}: ${source_name}" COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects "${object}")
  endforeach()
  set(archives)
  if(NOT program_OWN_MAIN)
    set(archives $<TARGET_FILE:harness> $<TARGET_OBJECTS:base-aborting> $<TARGET_FILE:contract>
                 $<TARGET_FILE:base>)
    list(APPEND program_LIBRARIES -lxxhash)
  endif()
  list(APPEND program_LIBRARIES ${ANYHIP_SANITIZE_LINK_FLAGS})
  add_custom_command(OUTPUT "${output}" DEPENDS ${objects} ${archives} amdhip64 roctx64
    COMMAND hipcc ${options} ${objects} ${archives} ${program_LIBRARIES} -o "${output}"
    COMMENT "Linking HIP program ${test_name}" COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${test_target} DEPENDS "${output}")
  add_dependencies(tests ${test_target})
endfunction()

# anyhip_add_device_tests(NAME COMMAND word... [ON simd scalar nvidia] [TIMEOUT ...] [ENVIRONMENT ...])
# Registers a command as NAME.simd, NAME.scalar and NAME.nvidia, or only for those after ON.
function(anyhip_add_device_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "TIMEOUT" "COMMAND;ON;ENVIRONMENT")
  if(NOT test_ON)
    set(test_ON simd scalar nvidia)
  endif()
  foreach(place IN LISTS test_ON)
    anyhip_add_test(${name}.${place}
      COMMAND "${PROJECT_SOURCE_DIR}/tests/harness/run-on.sh" ${place} ${test_COMMAND}
      TIMEOUT ${test_TIMEOUT} ENVIRONMENT ${test_ENVIRONMENT} LABELS ${place})
    if(place STREQUAL nvidia)
      # Some cases watch the GPU's free memory, which every process changes.
      anyhip_name_test(${name}.${place})
      set_tests_properties(${test_name} PROPERTIES RESOURCE_LOCK gpu)
    endif()
  endforeach()
endfunction()

# anyhip_add_ptxas_test(FILE)
# Registers FILE.ptxas, which assembles the kernels in that file of the binary folder without a GPU.
function(anyhip_add_ptxas_test file)
  anyhip_add_test(${file}.ptxas LABELS ptxas
    COMMAND "${PROJECT_SOURCE_DIR}/tests/nvidia/assemble.sh" "${CMAKE_CURRENT_BINARY_DIR}/${file}")
endfunction()

# anyhip_add_hip_test(NAME ...) takes the arguments of both functions above, but for COMMAND.
# A program for NVIDIA also gets its ptxas test.
function(anyhip_add_hip_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "OWN_MAIN" "TIMEOUT" "SOURCES;OPTIONS;LIBRARIES;ON;ENVIRONMENT")
  set(own_main)
  if(test_OWN_MAIN)
    set(own_main OWN_MAIN)
  endif()
  anyhip_add_hip_program(${name} ${own_main}
    SOURCES ${test_SOURCES} OPTIONS ${test_OPTIONS} LIBRARIES ${test_LIBRARIES})
  anyhip_add_device_tests(${name} COMMAND "${CMAKE_CURRENT_BINARY_DIR}/${name}"
    ON ${test_ON} TIMEOUT ${test_TIMEOUT} ENVIRONMENT ${test_ENVIRONMENT})
  if(NOT test_ON OR "nvidia" IN_LIST test_ON)
    anyhip_add_ptxas_test(${name})
  endif()
endfunction()

# anyhip_add_pass_tests()
# Registers each module in passes/. It tests one pass at a time: IR in, text out.
function(anyhip_add_pass_tests)
  file(GLOB modules CONFIGURE_DEPENDS passes/*.ll)
  foreach(module IN LISTS modules)
    cmake_path(GET module STEM name)
    anyhip_add_test(passes/${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/compiler/run-pass.sh"
      "${ANYHIP_LLVM_ROOT}/bin/FileCheck" "${module}")
  endforeach()
endfunction()
