anyhip_add_pass_tests()

anyhip_add_c_test(unsupported SOURCES unsupported.c LIBRARIES amdhip64)
anyhip_add_hip_test(meaning SOURCES meaning.hip)
anyhip_add_hip_test(builtins SOURCES builtins.hip)
anyhip_add_hip_test(assembly SOURCES gcn.hip ptx.hip)
anyhip_add_hip_test(cdna SOURCES cdna.hip OPTIONS --offload-arch=gfx950 ON simd scalar)
