# One pass at a time: IR in, text out.
file(GLOB modules CONFIGURE_DEPENDS passes/*.ll)
foreach(module IN LISTS modules)
  cmake_path(GET module STEM name)
  anyhip_add_test(passes/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run-pass.sh"
    "${ANYHIP_LLVM_ROOT}/bin/FileCheck" "${module}")
endforeach()

anyhip_add_c_test(unsupported SOURCES unsupported.c LIBRARIES amdhip64)
anyhip_add_hip_test(meaning SOURCES meaning.hip)
anyhip_add_hip_test(builtins SOURCES builtins.hip)
anyhip_add_hip_test(assembly SOURCES gcn.hip ptx.hip)
anyhip_add_hip_test(cdna SOURCES cdna.hip OPTIONS --offload-arch=gfx950 ON simd scalar)
