anyhip_sources(shared_sources common cpu)
add_library(compiler-passes STATIC ${shared_sources})
target_link_libraries(compiler-passes PUBLIC support llvm m)

anyhip_sources(target_sources scalar simd ptx check)
list(FILTER target_sources EXCLUDE REGEX "/ptx/library/")
add_executable(anyhip-kc main.c request.c ${target_sources})
target_link_libraries(anyhip-kc PRIVATE compiler-passes)
anyhip_place(anyhip-kc libexec/anyhip)

add_subdirectory(devlib)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/ptx/library/CMakeLists.txt")
  add_subdirectory(ptx/library)
endif()
