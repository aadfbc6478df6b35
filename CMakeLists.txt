cmake_minimum_required(VERSION 3.25...3.31)
include(cmake/build/Toolchain.cmake)
project(anyhip VERSION 0.1.0 LANGUAGES C CXX)

option(ANYHIP_WERROR "Treat warnings as errors" OFF)
set(ANYHIP_SANITIZE "" CACHE STRING "clang's sanitizers for our own code, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
# Assertions stay on: a wrong verdict on a user's kernel costs more than they do.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")
set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_definitions(_GNU_SOURCE ANYHIP_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
                    -fno-semantic-interposition)
if(ANYHIP_WERROR)
  add_compile_options(-Werror)
endif()
if(ANYHIP_SANITIZE)
  add_compile_options(-fsanitize=${ANYHIP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # With clang's shared runtime, programs that have no sanitizer can load our libraries too.
  execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
                  OUTPUT_VARIABLE runtime)
  cmake_path(GET runtime PARENT_PATH runtime_folder)
  set(ANYHIP_SANITIZE_LINK_FLAGS
      -fsanitize=${ANYHIP_SANITIZE} -shared-libsan "-Wl,-rpath,${runtime_folder}")
  add_link_options(${ANYHIP_SANITIZE_LINK_FLAGS})
endif()
include_directories(src include)
include(CheckFunctionExists)
check_function_exists(_dl_find_object ANYHIP_HAS_RECENT_GLIBC)
if(NOT ANYHIP_HAS_RECENT_GLIBC)
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:SHELL:-include base/old_glibc.h>")
endif()

include(cmake/build/Layout.cmake)
include(cmake/build/Headers.cmake)
if(ANYHIP_EMULATED)
  include(cmake/cross/Emulated.cmake)
endif()
include(cmake/build/Llvm.cmake)

foreach(component base contract code compiler hal runtime libs/common libs/rtc libs/roctx
                  libs/blas libs/rocblas libs/blaslt libs/fft libs/rocfft libs/solver libs/rocsolver
                  libs/rand libs/hiprand libs/sparse libs/rccl cli hipcc)
  add_subdirectory(src/${component})
endforeach()

add_subdirectory(cuda)
add_subdirectory(packaging)

if(ANYHIP_PORTABLE)
  add_link_options("LINKER:-rpath,${ANYHIP_LLVM_ROOT}/lib") # for the libraries that tests use
endif()
enable_testing()
add_subdirectory(tests)
