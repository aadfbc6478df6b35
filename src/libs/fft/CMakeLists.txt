set(ANYHIP_POCKETFFT "${ANYHIP_DOWNLOADS}/tools/pocketfft" CACHE PATH
    "The folder of pocketfft_hdronly.h and its LICENSE.md")
if(NOT EXISTS "${ANYHIP_POCKETFFT}/pocketfft_hdronly.h")
  message(WARNING "hipFFT and rocFFT are left out, as ${ANYHIP_POCKETFFT} lacks pocketfft. "
                  "Run `make dependencies`, or set ANYHIP_POCKETFFT.")
  return()
endif()
anyhip_licence("${ANYHIP_POCKETFFT}/LICENSE.md" LICENSE.pocketfft)

# hipFFT and rocFFT each hold a copy of the core.
anyhip_sources(core_sources core)
add_library(fft-core STATIC ${core_sources} core/lines.cpp)
target_compile_features(fft-core PRIVATE cxx_std_17)
target_include_directories(fft-core SYSTEM PRIVATE "${ANYHIP_POCKETFFT}")
target_link_libraries(fft-core PUBLIC library-common)

add_library(hipfft SHARED handle.c planning.c request.c unsupported.c)
target_link_libraries(hipfft PRIVATE fft-core)
set_target_properties(hipfft PROPERTIES SOVERSION 0)
anyhip_export(hipfft exports.map)
anyhip_place(hipfft lib)
