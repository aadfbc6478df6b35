# find_package(hip)
#
#   hip::host     the runtime API, for any compiler
#   hip::device   compiles the target's C++ sources as HIP; the C++ compiler must be hipcc or
#                 amdclang++. GPU_TARGETS chooses the architectures.

get_filename_component(HIP_PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
set(HIP_CLANG_ROOT "${HIP_PACKAGE_PREFIX_DIR}/lib/llvm")
if(NOT ROCM_PATH)
  set(ROCM_PATH "${HIP_PACKAGE_PREFIX_DIR}")
endif()
# AMD's libraries refuse to configure unless this names hipcc or clang++.
if(NOT HIP_CXX_COMPILER)
  set(HIP_CXX_COMPILER "${CMAKE_CXX_COMPILER}")
endif()
foreach(_hip_spelling hip HIP)
  set(${_hip_spelling}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_spelling}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_spelling}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib")
  set(${_hip_spelling}_BIN_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/bin")
  set(${_hip_spelling}_HIPCC_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipcc")
  set(${_hip_spelling}_HIPCONFIG_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipconfig")
  set(${_hip_spelling}_LIBRARY hip::host hip::device)
  set(${_hip_spelling}_LIBRARIES hip::host hip::device)
endforeach()

if(TARGET hip::host)
  return()
endif()

# As in ROCm, the targets of the runtime's dependencies come along.
foreach(_hip_dependency amd_comgr hsa-runtime64 hsakmt)
  include("${CMAKE_CURRENT_LIST_DIR}/../${_hip_dependency}/${_hip_dependency}-config.cmake")
endforeach()

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES
  IMPORTED_LOCATION "${hip_LIB_INSTALL_DIR}/libamdhip64.so"
  IMPORTED_SONAME libamdhip64.so.@HIP_VERSION_MAJOR@
  INTERFACE_INCLUDE_DIRECTORIES "${hip_INCLUDE_DIR}")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES
  INTERFACE_LINK_LIBRARIES hip::amdhip64
  INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1)

set(_hip_device_flags -xhip)
foreach(_hip_architecture IN LISTS GPU_TARGETS AMDGPU_TARGETS)
  list(APPEND _hip_device_flags "--offload-arch=${_hip_architecture}")
endforeach()
add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES
  INTERFACE_LINK_LIBRARIES hip::host
  INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:${_hip_device_flags}>")
