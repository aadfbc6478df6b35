# Sets ANYHIP_GLOO to what to link. Packages hold Gloo's TCP transport, built from its source,
# because conda-forge lacks Gloo and its interface differs between releases of Debian.

set(gloo "${ANYHIP_DOWNLOADS}/tools/gloo")
if(NOT EXISTS "${gloo}/LICENSE")
  find_library(ANYHIP_GLOO gloo)
  return()
endif()

set(GLOO_VERSION_MAJOR 0)
set(GLOO_VERSION_MINOR 5)
set(GLOO_VERSION_PATCH 0)
set(GLOO_HAVE_TRANSPORT_TCP 1)
configure_file("${gloo}/gloo/config.h.in" gloo/config.h)

file(GLOB gloo_sources "${gloo}/gloo/common/[lu]*.cc" "${gloo}/gloo/transport/*.cc"
                       "${gloo}/gloo/transport/tcp/*.cc")
add_library(gloo-tcp STATIC ${gloo_sources})
target_include_directories(gloo-tcp SYSTEM BEFORE PUBLIC "${gloo}" "${CMAKE_CURRENT_BINARY_DIR}")
# Gloo counts on what the headers of older C++ libraries included.
target_compile_options(gloo-tcp PUBLIC "SHELL:-include cstdint" "SHELL:-include array" PRIVATE -w)
target_link_libraries(gloo-tcp PUBLIC pthread)
# As one file Gloo compiles much faster. loop.cc needs the read and write of the C library.
set_target_properties(gloo-tcp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties("${gloo}/gloo/transport/tcp/loop.cc" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
anyhip_licence("${gloo}/LICENSE" LICENSE.gloo)
set(ANYHIP_GLOO gloo-tcp)
