# Defines ANYHIP_CLANG and three targets: `llvm`, the headers of LLVM's C API, and the two ways to
# link it, `llvm-shared` and `llvm-static`.

find_program(ANYHIP_CLANG clang HINTS "${ANYHIP_LLVM_ROOT}/bin" NO_DEFAULT_PATH)
find_library(ANYHIP_LLVM_LIBRARY LLVM HINTS "${ANYHIP_LLVM_ROOT}/lib" NO_DEFAULT_PATH)
if(NOT ANYHIP_CLANG OR NOT ANYHIP_LLVM_LIBRARY)
  message(FATAL_ERROR "No clang or libLLVM under ${ANYHIP_LLVM_ROOT}. "
                      "Run `make dependencies`, or set ANYHIP_LLVM_ROOT.")
endif()

add_library(llvm INTERFACE)
target_include_directories(llvm SYSTEM INTERFACE "${ANYHIP_LLVM_ROOT}/include")

add_library(llvm-shared INTERFACE)
target_link_libraries(llvm-shared INTERFACE "${ANYHIP_LLVM_LIBRARY}")

# For a program that starts often: loading the shared library takes as long as compiling a small
# kernel. Nothing is left to relocate, and what the two back ends do not use is dropped.
execute_process(OUTPUT_VARIABLE archives COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${ANYHIP_LLVM_ROOT}/bin/llvm-config" --link-static --libfiles
          passes irreader bitwriter linker x86codegen x86asmparser nvptxcodegen)
separate_arguments(archives UNIX_COMMAND "${archives}")
add_library(llvm-static INTERFACE)
target_link_libraries(llvm-static INTERFACE ${archives} -l:libstdc++.a -l:libz.so.1 -l:libzstd.so.1 m)
target_link_options(llvm-static INTERFACE
  -no-pie -static-libgcc -fuse-ld=lld "-B${ANYHIP_LLVM_ROOT}/bin" LINKER:--gc-sections)
