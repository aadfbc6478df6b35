# A user's project that reaches HIP in each of the ways that CMake has.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES C CXX HIP)

find_package(hip 7 REQUIRED CONFIG)
if(NOT HIP_CXX_COMPILER MATCHES "amdclang" OR NOT EXISTS "${ROCM_PATH}/bin/hipcc")
  message(FATAL_ERROR "find_package(hip) did not set the variables that AMD's libraries read")
endif()
find_package(hiprtc REQUIRED)
find_package(hipblas REQUIRED)
find_package(hipblaslt REQUIRED)
find_package(rocblas REQUIRED)

add_executable(as_language kernel.hip)
target_compile_definitions(as_language PRIVATE VALUE=1)

add_executable(as_device_target kernel.cpp)
target_compile_definitions(as_device_target PRIVATE VALUE=2)
target_link_libraries(as_device_target PRIVATE hip::device amd_comgr hsa-runtime64::hsa-runtime64)

add_executable(as_host_target host.c)
target_link_libraries(as_host_target PRIVATE hip::host hiprtc::hiprtc roc::hipblas roc::hipblaslt roc::rocblas)
find_package(hipfft REQUIRED)
find_package(rocfft REQUIRED)
target_link_libraries(as_host_target PRIVATE hip::hipfft roc::rocfft)
find_package(hsa-runtime64 REQUIRED)
find_package(rocprofiler-sdk-roctx REQUIRED)
target_link_libraries(as_host_target PRIVATE rocprofiler-sdk-roctx::rocprofiler-sdk-roctx)

list(APPEND CMAKE_MODULE_PATH "${hip_DIR}")
find_package(HIP REQUIRED MODULE)
hip_add_executable(by_find_module kernel.hip HIPCC_OPTIONS -fgpu-rdc NVCC_OPTIONS --not-for-us)
target_compile_definitions(by_find_module PRIVATE VALUE=3 UNUSED)
