# find_package(HIP MODULE), for projects older than CMake's own support of HIP.
#
#   hip_add_executable(TARGET source... [HIPCC_OPTIONS flag...] [CLANG_OPTIONS flag...])
#   hip_add_library(TARGET [STATIC|SHARED|MODULE] source... [options as above])
#   hip_compile(VARIABLE source... [options as above])     sets VARIABLE to the objects
#   hip_include_directories(folder...)
#
# hipcc compiles the .cu and .hip sources and those with the property HIP_SOURCE_PROPERTY_FORMAT,
# with HIP_HIPCC_FLAGS and HIP_CLANG_FLAGS. NVCC_OPTIONS are accepted and unused.

get_filename_component(_hip_module "${CMAKE_CURRENT_LIST_FILE}" REALPATH)
get_filename_component(_hip_module_folder "${_hip_module}" DIRECTORY)
include("${_hip_module_folder}/hip-config.cmake")

set(HIP_ROOT_DIR "${HIP_PACKAGE_PREFIX_DIR}")
set(HIP_CLANG_PATH "${HIP_CLANG_ROOT}/bin")
set(HIP_VERSION @HIP_VERSION@)
set(HIP_VERSION_STRING @HIP_VERSION@)
set(HIP_VERSION_MAJOR @HIP_VERSION_MAJOR@)
set(HIP_VERSION_MINOR @HIP_VERSION_MINOR@)
set(HIP_VERSION_PATCH @HIP_VERSION_PATCH@)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(HIP REQUIRED_VARS HIP_ROOT_DIR VERSION_VAR HIP_VERSION)

# A link language of its own, so that hipcc can link device code that was built with -fgpu-rdc.
set(CMAKE_HIPCC_LINK_EXECUTABLE
    "\"${HIP_HIPCC_EXECUTABLE}\" <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_HIPCC_CREATE_SHARED_MODULE "${CMAKE_HIPCC_LINK_EXECUTABLE} -shared")
set(CMAKE_HIPCC_CREATE_SHARED_LIBRARY "${CMAKE_HIPCC_CREATE_SHARED_MODULE} <SONAME_FLAG><TARGET_SONAME>")
set(CMAKE_SHARED_LIBRARY_SONAME_HIPCC_FLAG "-Wl,-soname,")
foreach(_hip_kind EXECUTABLE SHARED_LIBRARY)
  set(CMAKE_${_hip_kind}_RUNTIME_HIPCC_FLAG "-Wl,-rpath,")
  set(CMAKE_${_hip_kind}_RUNTIME_HIPCC_FLAG_SEP ":")
endforeach()

macro(hip_include_directories)
  list(APPEND HIP_HIPCC_INCLUDE_ARGS_USER ${ARGN})
endmacro()

# Sets `variable` to the flags that a target, or without one this folder, gives its sources.
function(_hip_inherited_flags variable target)
  if(target)
    set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
    set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  else()
    get_directory_property(folders INCLUDE_DIRECTORIES)
    get_directory_property(definitions COMPILE_DEFINITIONS)
  endif()
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  string(REPLACE " " ";" flags
         "${HIP_HIPCC_FLAGS};${HIP_CLANG_FLAGS};${HIP_HIPCC_FLAGS_${type}};${HIP_CLANG_FLAGS_${type}}")
  if(NOT DEFINED HIP_HOST_COMPILATION_CPP OR HIP_HOST_COMPILATION_CPP)
    separate_arguments(host_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
  endif()
  foreach(folder IN LISTS HIP_HIPCC_INCLUDE_ARGS_USER)
    list(APPEND flags "-I${folder}")
  endforeach()
  string(REPLACE ";" "$<SEMICOLON>" folders "${folders}")
  string(REPLACE ";" "$<SEMICOLON>" definitions "${definitions}")
  set(${variable} ${host_flags} ${flags}
      "$<$<BOOL:${folders}>:-I$<JOIN:${folders},$<SEMICOLON>-I>>"
      "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},$<SEMICOLON>-D>>" PARENT_SCOPE)
endfunction()

# Sets `variable` to the arguments, with each HIP source replaced by its object and no options.
function(_hip_wrap_sources variable target)
  cmake_parse_arguments(hip "" "" "HIPCC_OPTIONS;CLANG_OPTIONS;HCC_OPTIONS;NVCC_OPTIONS" ${ARGN})
  _hip_inherited_flags(flags "${target}")
  string(REPLACE " " ";" options "${hip_HIPCC_OPTIONS};${hip_CLANG_OPTIONS}")
  set(results)
  foreach(source IN LISTS hip_UNPARSED_ARGUMENTS)
    get_source_file_property(marked "${source}" HIP_SOURCE_PROPERTY_FORMAT)
    if(NOT marked AND NOT source MATCHES "\\.(cu|hip)$")
      list(APPEND results "${source}")
      continue()
    endif()
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME)
    string(MD5 unique "${target} ${path} ${options}")
    set(object "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.${unique}.o")
    add_custom_command(OUTPUT "${object}" DEPENDS "${path}" DEPFILE "${object}.d"
      COMMAND "${HIP_HIPCC_EXECUTABLE}" -fPIC ${flags} ${options} -MD -MF "${object}.d"
              -c -xhip "${path}" -o "${object}"
      COMMENT "Building HIP object for ${source}" COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND results "${object}")
  endforeach()
  set(${variable} ${results} PARENT_SCOPE)
endfunction()

function(hip_compile variable)
  _hip_wrap_sources(objects "" ${ARGN})
  list(FILTER objects INCLUDE REGEX "\\.o$")
  set(${variable} ${objects} PARENT_SCOPE)
endfunction()

function(hip_add_executable target)
  _hip_wrap_sources(sources ${target} ${ARGN})
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE HIPCC)
endfunction()

function(hip_add_library target)
  _hip_wrap_sources(sources ${target} ${ARGN})
  add_library(${target} ${sources})
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  else()
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE HIPCC)
  endif()
endfunction()
