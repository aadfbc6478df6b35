if(NOT ANYHIP_HAS_rocrand)
  return()
endif()

set(kernels "${CMAKE_CURRENT_BINARY_DIR}/kernels.o")
file(RELATIVE_PATH source "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/kernels/kernels.hip")
add_custom_command(OUTPUT "${kernels}" DEPENDS kernels/kernels.hip hipcc DEPFILE "${kernels}.d"
  COMMAND hipcc -O2 -std=c++20 -fPIC -fno-exceptions -Wall -Wextra $<$<BOOL:${ANYHIP_WERROR}>:-Werror>
          "$<$<BOOL:${CMAKE_CROSSCOMPILING}>:--sysroot=${CMAKE_SYSROOT}>" "-I${PROJECT_SOURCE_DIR}/src" -MD -MF "${kernels}.d"
          -c "${source}" -o "${kernels}"
  COMMENT "Building rocRAND's kernels" COMMAND_EXPAND_LISTS VERBATIM)

anyhip_sources(sources .)
add_library(rocrand SHARED ${sources} "${kernels}")
target_include_directories(rocrand SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/include")
target_link_libraries(rocrand PRIVATE library-common m)
set_target_properties(rocrand PROPERTIES SOVERSION 1)
anyhip_export(rocrand exports.map)
anyhip_place(rocrand lib)

# scripts/amd-headers.sh makes these. Without them the Sobol generators and MT19937 are refused.
set(folder "${ANYHIP_AMD_HEADERS}/share/rocrand")
file(GLOB tables CONFIGURE_DEPENDS "${folder}/*.bin")
if(tables)
  set_source_files_properties(tables.c PROPERTIES
    COMPILE_DEFINITIONS "RAND_TABLES=\"${folder}\"" OBJECT_DEPENDS "${tables}")
endif()
