# cuda/ of the build tree and of the installation, which is laid out like a CUDA toolkit.

set(generated "${PROJECT_BINARY_DIR}/cuda")
include(Names.cmake)
remove_links("${generated}/include")
write_names("${CMAKE_CURRENT_SOURCE_DIR}/names.txt")

# A header that includes one of AMD's under HIP's macros, and then ADDITIONS. Further arguments come first.
function(wrap_header path original additions)
  cmake_path(GET path PARENT_PATH folder)
  file(RELATIVE_PATH relative "/prefix/cuda/include/${folder}" "/prefix/include/${original}")
  write_header(include/${path} "#ifdef __HIP__\n#include \"${relative}\"\n#else
#include <cuda_runtime.h>\n${ARGN}#include <anyhip/hip_begin.h>\n#include \"${relative}\"
#include <anyhip/hip_end.h>\n${additions}#endif\n")
endfunction()

if(ANYHIP_HAS_hipcub)
  file(GLOB_RECURSE headers RELATIVE "${ANYHIP_AMD_HEADERS}/include/hipcub" "${ANYHIP_AMD_HEADERS}/include/hipcub/*.hpp")
  list(FILTER headers EXCLUDE REGEX "^backend/")
  foreach(header IN LISTS headers)
    string(REGEX REPLACE "(hipcub_|hip)?([^/]*)\\.hpp$" "\\2.cuh" name "${header}")
    set(additions "#include <anyhip/cub.h>\n")
    if(name STREQUAL cub.cuh AND device/device_for.hpp IN_LIST headers)
      string(APPEND additions "#include <cub/device/device_for.cuh>\n") # hipcub.hpp leaves it out
    endif()
    set(first "")
    if(name MATCHES "^cub.cuh$|segmented.*_sort")
      set(first "#include <anyhip/segmented_sort.h>\n")
    endif()
    wrap_header(cub/${name} hipcub/${header} "${additions}" "${first}")
  endforeach()
  foreach(name util_arch util_debug util_math util_namespace)
    wrap_header(cub/${name}.cuh hipcub/util_type.hpp "#include <anyhip/cub.h>\n")
  endforeach()
endif()

# All of Thrust's headers are here, so that none is taken from a real toolkit.
if(ANYHIP_HAS_rocthrust)
  file(GLOB_RECURSE headers RELATIVE "${ANYHIP_AMD_HEADERS}/include" "${ANYHIP_AMD_HEADERS}/include/thrust/*")
  list(FILTER headers EXCLUDE REGEX "^thrust/(system/cuda|.*detail)/")
  foreach(header IN LISTS headers)
    set(additions "#include <anyhip/thrust.h>\n")
    if(header MATCHES "/(execution_policy|device_vector|sort)\\.h$")
      string(APPEND additions "#include <anyhip/thrust_algorithms.h>\n")
    endif()
    wrap_header(${header} ${header} "${additions}")
    string(REPLACE "system/hip/" "system/cuda/" twin ${header})
    if(NOT twin STREQUAL header)
      wrap_header(${twin} ${header} "${additions}")
    endif()
  endforeach()
endif()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" include/* hipified/*)
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  file(MAKE_DIRECTORY "${generated}/${folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${header}" "${generated}/${header}" SYMBOLIC)
endforeach()
install(DIRECTORY include hipified DESTINATION cuda)

# A host compiler is told of this folder alone.
foreach(name hip hipblas hipblaslt hipfft hiprand hipsolver hipsparse rccl rocrand roctracer)
  anyhip_link(cuda/include/${name} ../../include/${name})
endforeach()

anyhip_link(cuda/bin/nvcc ../../bin/hipcc)

# Makefiles ask this which architecture to build for.
file(STRINGS include/anyhip/version.h capability REGEX "^#define ANYHIP_CUDA_CAPABILITY ")
string(REGEX REPLACE ".* " "" capability "${capability}")
file(CONFIGURE OUTPUT "${generated}/bin/__nvcc_device_query" CONTENT "#!/bin/sh\nprintf ${capability}\n")
file(CHMOD "${generated}/bin/__nvcc_device_query" PERMISSIONS
     OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(PROGRAMS "${generated}/bin/__nvcc_device_query" DESTINATION cuda/bin)

# lib64/libNAME.so and its static twin are linker scripts that name our libraries. Those have links
# there, for programs that are told to search that folder when they start.
function(stand_in_for name)
  foreach(library amdhip64 ${ARGN})
    if(TARGET ${library})
      get_target_property(version ${library} SOVERSION)
      list(APPEND files lib${library}.so.${version})
      anyhip_link(cuda/lib64/lib${library}.so.${version} ../../lib/lib${library}.so.${version})
    endif()
  endforeach()
  list(JOIN files " " files)
  foreach(file lib${name}.so lib${name}_static.a)
    file(CONFIGURE OUTPUT "${generated}/lib64/${file}" CONTENT "INPUT(AS_NEEDED(${files}))\n")
    install(FILES "${generated}/lib64/${file}" DESTINATION cuda/lib64)
  endforeach()
endfunction()

stand_in_for(cudart roctx64) # NVTX needs no flag of its own
stand_in_for(cuda hiprtc)
stand_in_for(nvrtc hiprtc)
stand_in_for(nvToolsExt roctx64)
stand_in_for(cublas hipblas)
stand_in_for(cublasLt hipblaslt)
stand_in_for(cufft hipfft)
stand_in_for(curand hiprand rocrand)
stand_in_for(cusparse hipsparse)
stand_in_for(cusolver hipsolver)
stand_in_for(nccl rccl)
foreach(name cudadevrt culibos)
  file(CONFIGURE OUTPUT "${generated}/lib64/lib${name}.a" CONTENT "!<arch>\n")
  install(FILES "${generated}/lib64/lib${name}.a" DESTINATION cuda/lib64)
endforeach()
# Makefiles name the driver's library even if they call none of it.
file(CONFIGURE OUTPUT "${generated}/lib64/absent/libnvidia-ml.a" CONTENT "!<arch>\n")
install(FILES "${generated}/lib64/absent/libnvidia-ml.a" DESTINATION cuda/lib64/absent)
file(CONFIGURE OUTPUT "${generated}/lib64/stubs/libcuda.so" CONTENT "INPUT(../libcuda.so)\n")
install(FILES "${generated}/lib64/stubs/libcuda.so" DESTINATION cuda/lib64/stubs)
