# The compiler's libraries: bitcode in share/anyhip, from which a kernel takes what it uses.

# anyhip_compile_to_bitcode(VARIABLE SOURCES FILE... FLAGS FLAG...): VARIABLE gets the outputs.
function(anyhip_compile_to_bitcode variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FLAGS")
  set(outputs)
  foreach(source ${arg_SOURCES})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM stem)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${variable}-${stem}.bc")
    # The bitcode records the source's name, which is to say nothing of this machine.
    file(RELATIVE_PATH relative "${CMAKE_CURRENT_BINARY_DIR}" "${source}")
    add_custom_command(OUTPUT "${output}" DEPENDS "${source}" DEPFILE "${output}.d" VERBATIM
      COMMAND "${ANYHIP_CLANG}" -std=gnu17 -O2 -ffreestanding -ffp-contract=off -Wall -Wextra
              -Wno-unused-parameter -Werror ${arg_FLAGS} -MD -MF "${output}.d"
              -emit-llvm -c "${relative}" -o "${output}")
    list(APPEND outputs "${output}")
  endforeach()
  set(${variable} ${outputs} PARENT_SCOPE)
endfunction()

set(folder "${PROJECT_BINARY_DIR}/share/anyhip")
file(MAKE_DIRECTORY "${folder}")

# The tool finds the device library as the compiler does, relative to itself. The libraries depend
# on a copy, so that they are not made again each time that it is linked to the same bytes.
add_executable(anyhip-prepare prepare.c)
target_link_libraries(anyhip-prepare PRIVATE compiler-passes llvm-shared)
set(prepare "${PROJECT_BINARY_DIR}/libexec/anyhip/anyhip-prepare")
add_custom_command(OUTPUT "${prepare}" DEPENDS anyhip-prepare VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:anyhip-prepare> "${prepare}")

function(add_library_of_bitcode name)
  anyhip_sources(sources ${name})
  anyhip_compile_to_bitcode(${name} SOURCES ${sources}
    FLAGS --target=amdgcn-amd-amdhsa -nogpulib -Xclang -disable-llvm-passes)
  add_custom_command(OUTPUT "${folder}/${name}.bc" VERBATIM
    DEPENDS "${prepare}" ${${name}} ${ARGN} ${needed_libraries}
    COMMAND "${prepare}" ${name} "${folder}/${name}.bc" ${${name}} ${ARGN})
  add_custom_target(${name}-library DEPENDS "${folder}/${name}.bc")
  add_dependencies(anyhip-kc ${name}-library)
  install(FILES "${folder}/${name}.bc" DESTINATION share/anyhip)
endfunction()

add_library_of_bitcode(device)
add_library_of_bitcode(assembly)

find_file(ANYHIP_OCML ocml.bc REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "AMD's math library, from rocm-device-libs"
  PATHS "${ANYHIP_DOWNLOADS}/tools/ocml" /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/amdgcn/bitcode
        /opt/rocm/amdgcn/bitcode)
set(needed_libraries device-library "${folder}/device.bc")
add_library_of_bitcode(math "${ANYHIP_OCML}")

# For AMD's real back end, which hipcc --strict and anyhip dump run.
anyhip_compile_to_bitcode(amdgpu SOURCES amdgpu/operations.c
  FLAGS --target=amdgcn-amd-amdhsa -nogpulib -Xclang -mcode-object-version=none -Xclang -disable-llvm-passes)
add_custom_command(OUTPUT "${folder}/amdgpu.bc" DEPENDS ${amdgpu} VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy ${amdgpu} "${folder}/amdgpu.bc")
add_custom_target(amdgpu-library DEPENDS "${folder}/amdgpu.bc")
add_dependencies(product amdgpu-library)
configure_file("${ANYHIP_OCML}" "${folder}/ocml.bc" COPYONLY)
install(FILES "${folder}/amdgpu.bc" "${folder}/ocml.bc" DESTINATION share/anyhip)
