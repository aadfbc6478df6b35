# Bitcode sources lie in ptx/library and devlib, and are built there.
anyhip_sources(sources ir warp matrix front neutral cpu ptx)
list(FILTER sources EXCLUDE REGEX "/ptx/library/|/cpu/isa/")
add_library(compiler-passes STATIC ${sources} cpu/isa/${CMAKE_SYSTEM_PROCESSOR}.c)
target_link_libraries(compiler-passes PUBLIC contract llvm m)

add_executable(anyhip-kc main.c request.c survey.c)
target_link_libraries(anyhip-kc PRIVATE compiler-passes llvm-static)
anyhip_place(anyhip-kc libexec/anyhip)

add_subdirectory(devlib)
add_subdirectory(ptx/library)
