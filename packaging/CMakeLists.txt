# What an installation holds besides programs and libraries, and the packages made from it.

file(STRINGS ../include/hip/hip_version.h definitions REGEX "^#define HIP_VERSION_(MAJOR|MINOR|PATCH) ")
foreach(definition IN LISTS definitions)
  string(REGEX MATCH "(HIP_VERSION_[A-Z]+) ([0-9]+)" unused "${definition}")
  set(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
endforeach()
set(HIP_VERSION ${HIP_VERSION_MAJOR}.${HIP_VERSION_MINOR}.${HIP_VERSION_PATCH})

# Puts a file into the build tree and the installation, with its @VARIABLES@ filled in.
function(place_file source path)
  configure_file("${source}" "${PROJECT_BINARY_DIR}/${path}" @ONLY)
  cmake_path(GET path PARENT_PATH folder)
  install(FILES "${PROJECT_BINARY_DIR}/${path}" DESTINATION "${folder}")
endfunction()

include(CMakePackageConfigHelpers)

# Makes find_package(NAME) work.
function(place_cmake_package name version source)
  place_file("../cmake/package/${source}" lib/cmake/${name}/${name}-config.cmake)
  write_basic_package_version_file(${name}-version.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
  place_file("${CMAKE_CURRENT_BINARY_DIR}/${name}-version.cmake" lib/cmake/${name}/${name}-config-version.cmake)
endfunction()

function(place_library library library_namespace library_version library_description)
  place_cmake_package(${library} ${library_version} library-config.cmake.in)
  place_file(library.pc.in lib/pkgconfig/${library}.pc)
endfunction()

# A library that link lines name, but that programs do not call.
function(place_link_name library library_target version)
  place_cmake_package(${library} ${version} empty-config.cmake.in)
  place_file(empty-library.in lib/lib${library}.so)
endfunction()

place_link_name(amd_comgr amd_comgr 3.0.0)
place_link_name(hsa-runtime64 hsa-runtime64::hsa-runtime64 1.18.0)
place_link_name(hsakmt hsakmt::hsakmt 1.0.6)

# For a library of AMD's that has only headers, if this build has them.
function(place_headers library library_target version_header)
  if(NOT ANYHIP_HAS_${library})
    return()
  endif()
  file(STRINGS "${ANYHIP_AMD_HEADERS}/include/${version_header}" parts
       REGEX "^#define [A-Z]+_VERSION_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM parts REPLACE ".* " "")
  list(JOIN parts . library_version)
  place_cmake_package(${library} ${library_version} headers-config.cmake.in)
  place_file(headers.pc.in lib/pkgconfig/${library}.pc)
endfunction()

place_cmake_package(hip ${HIP_VERSION} hip-config.cmake)
place_cmake_package(hip-lang ${HIP_VERSION} hip-lang-config.cmake)
place_file(../cmake/package/FindHIP.cmake lib/cmake/hip/FindHIP.cmake)
anyhip_link(cmake/FindHIP.cmake ../lib/cmake/hip/FindHIP.cmake)
place_file(hip.pc.in lib/pkgconfig/hip.pc)
place_headers(rocprim roc::rocprim rocprim/rocprim_version.hpp)
place_headers(hipcub hip::hipcub hipcub/hipcub_version.hpp)
place_headers(rocthrust roc::rocthrust thrust/rocthrust_version.hpp)
place_library(hiprtc hiprtc ${HIP_VERSION} "HIP compilation at run time")
place_library(rocprofiler-sdk-roctx rocprofiler-sdk-roctx 1.0.0 "Ranges and marks for anyhip profile")
place_library(hipblaslt roc 1.0.0 "hipBLASLt over OpenBLAS and cuBLASLt")
if(TARGET rocrand)
  place_library(rocrand roc 4.0.0 "Random numbers")
endif()
if(TARGET hiprand)
  place_library(hiprand hip 3.0.0 "Random numbers")
endif()
place_library(hipblas roc 3.0.0 "hipBLAS over OpenBLAS and cuBLAS")
place_library(rocsolver roc 3.30.0 "The common routines of rocSOLVER")
place_library(hipsolver roc 3.0.0 "hipSOLVER over LAPACK and cuSOLVER")
place_library(hipsparse roc 4.0.1 "hipSPARSE on the CPU and over cuSPARSE")
place_library(rocblas roc 5.0.0 "rocBLAS over OpenBLAS and cuBLAS")
if(TARGET hipfft)
  place_library(hipfft hip 1.0.20 "hipFFT over pocketfft and cuFFT")
  place_library(rocfft roc 1.0.34 "rocFFT over pocketfft and cuFFT")
endif()
place_library(rccl roc 2.26.6 "RCCL over Gloo and NCCL")

# clang and build scripts recognise a ROCm folder by these.
place_file(hip-version.in share/hip/version)
place_file(rocm-version.in .info/version)

execute_process(COMMAND "${ANYHIP_CLANG}" -dumpmachine OUTPUT_VARIABLE triple
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
foreach(folder bin lib/llvm/bin)
  file(RELATIVE_PATH to_prefix "/prefix/${folder}" /prefix)
  place_file(clang.cfg.in ${folder}/${triple}.cfg)
endforeach()

foreach(page anyhip hipcc hipconfig)
  place_file(../docs/man/${page}.1 share/man/man1/${page}.1)
endforeach()

# Only where scripts/dependencies.sh has put it.
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/anyhip/openmp" DESTINATION lib/anyhip OPTIONAL)
install(DIRECTORY ../include/ DESTINATION include)
install(FILES ../README.md ../CONTRIBUTING.md DESTINATION share/doc/anyhip)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/anyhip PATTERN man EXCLUDE)

anyhip_licence(../LICENSE LICENSE)
# The math library holds code of AMD's device libraries, and the kernel compiler holds LLVM's.
cmake_path(REPLACE_FILENAME ANYHIP_OCML copyright OUTPUT_VARIABLE ocml_licence)
anyhip_licence("${ocml_licence};/usr/share/doc/rocm-device-libs/copyright" LICENSE.rocm-device-libs)
anyhip_licence("${ANYHIP_LLVM_ROOT}/include/llvm/Support/LICENSE.TXT" LICENSE.llvm-support)
if(NOT ANYHIP_PORTABLE AND NOT ANYHIP_FOR_CONDA) # conda's packages of LLVM bring theirs
  anyhip_licence(/usr/share/doc/llvm-22-dev/copyright LICENSE.llvm)
endif()

if(ANYHIP_PORTABLE)
  include(Portable.cmake)
endif()
if(SKBUILD)
  include(wheel/Wheel.cmake)
endif()
include(Packages.cmake)
