# CMake loads this for enable_language(HIP), and links every HIP target with the runtime named here.

if(NOT TARGET hip-lang::device)
  get_filename_component(_hip_lang_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  foreach(_hip_lang_target amdhip64 host device)
    add_library(hip-lang::${_hip_lang_target} SHARED IMPORTED GLOBAL)
    set_target_properties(hip-lang::${_hip_lang_target} PROPERTIES
      IMPORTED_LOCATION "${_hip_lang_prefix}/lib/libamdhip64.so"
      IMPORTED_SONAME libamdhip64.so.@HIP_VERSION_MAJOR@
      INTERFACE_INCLUDE_DIRECTORIES "${_hip_lang_prefix}/include"
      INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1)
  endforeach()
endif()

set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
