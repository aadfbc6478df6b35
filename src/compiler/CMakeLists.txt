# Bitcode sources lie in ptx/library and devlib, and are built there.
anyhip_sources(sources ir warp matrix front neutral cpu ptx)
list(FILTER sources EXCLUDE REGEX "/ptx/library/|/cpu/isa/")
add_library(compiler-passes STATIC EXCLUDE_FROM_ALL ${sources}
            cpu/isa/${CMAKE_SYSTEM_PROCESSOR}.c)
target_link_libraries(compiler-passes PUBLIC contract llvm m)

if(ANYHIP_BORROW_COMPILER)
  anyhip_borrow_compiler()
else()
  add_executable(anyhip-kc main.c request.c survey.c)
  target_link_libraries(anyhip-kc PRIVATE compiler-passes llvm-static)
  anyhip_place(anyhip-kc libexec/anyhip)
endif()

# Native code for the linker, which takes it only into kernels that call it.
add_library(kernel-support STATIC devlib/bfloat.c)
target_compile_options(kernel-support PRIVATE -fno-sanitize=all -fvisibility=hidden -g0)
set_target_properties(kernel-support PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/share/anyhip")
add_dependencies(anyhip-kc kernel-support)
install(TARGETS kernel-support DESTINATION share/anyhip)

if(ANYHIP_EMULATED)
  anyhip_borrow_bitcode()
  return()
endif()
add_subdirectory(devlib)
add_subdirectory(ptx/library)

# A compiler that runs here and makes code for another processor. Its own files come before the
# archives, so the linker leaves out this processor's.
if(ANYHIP_LEND_TO)
  anyhip_add_static_llvm(llvm-lent ${ANYHIP_LEND_TO})
  add_executable(lent-kc EXCLUDE_FROM_ALL $<TARGET_OBJECTS:anyhip-kc> cpu/isa/${ANYHIP_LEND_TO}.c
                 ../contract/${ANYHIP_LEND_TO}/host_processor.c)
  target_link_libraries(lent-kc PRIVATE compiler-passes llvm-lent)
  add_dependencies(lent-kc anyhip-kc amdgpu-library)
endif()
