# cuda/ of the build tree and of the installation, which is laid out like a CUDA toolkit.

include(Names.cmake)
set(toolkit "${PROJECT_BINARY_DIR}/cuda")

remove_links("${toolkit}/include")
write_names("${CMAKE_CURRENT_SOURCE_DIR}/names.txt" "${toolkit}/include/anyhip/names")
install(DIRECTORY "${toolkit}/include/anyhip/names" DESTINATION cuda/include/anyhip)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" include/*)
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  file(MAKE_DIRECTORY "${toolkit}/${folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${header}" "${toolkit}/${header}" SYMBOLIC)
endforeach()
install(DIRECTORY include DESTINATION cuda)
