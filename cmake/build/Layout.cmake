# The build tree is laid out like an installation, so every part finds the others the same way in
# both: bin/, lib/, libexec/anyhip/, share/anyhip/ and include/.

set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

# Everything that is installed.
add_custom_target(product ALL)

# anyhip_sources(VARIABLE FOLDER...): the C files in and below the folders.
function(anyhip_sources variable)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# anyhip_place(TARGET FOLDER): builds and installs a program or shared library in FOLDER.
function(anyhip_place target folder)
  file(RELATIVE_PATH to_lib "/prefix/${folder}" "/prefix/lib")
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}"
    INSTALL_RPATH "$ORIGIN/${to_lib}")
  install(TARGETS ${target} DESTINATION ${folder})
  add_dependencies(product ${target})
endfunction()

# anyhip_export(TARGET MAP): a shared library exports only what the linker version script names.
function(anyhip_export target map)
  cmake_path(ABSOLUTE_PATH map)
  target_link_options(${target} PRIVATE "LINKER:--version-script=${map}")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${map}")
endfunction()

# anyhip_link(PATH CONTENT): a symbolic link in the build tree and the installation.
function(anyhip_link path content)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
  file(CREATE_LINK "${content}" "${PROJECT_BINARY_DIR}/${path}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/${path}" DESTINATION "./${folder}")
endfunction()

# anyhip_licence(FILES NAME): the first of the files that exists goes into share/doc/anyhip.
function(anyhip_licence files name)
  foreach(file IN LISTS files)
    cmake_path(ABSOLUTE_PATH file)
    if(EXISTS "${file}")
      configure_file("${file}" "${PROJECT_BINARY_DIR}/share/doc/anyhip/${name}" COPYONLY)
      install(FILES "${PROJECT_BINARY_DIR}/share/doc/anyhip/${name}" DESTINATION share/doc/anyhip)
      return()
    endif()
  endforeach()
endfunction()
