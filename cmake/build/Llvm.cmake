# Defines ANYHIP_CLANG and the target `llvm`, which is LLVM's C API.

find_program(ANYHIP_CLANG clang HINTS "${ANYHIP_LLVM_ROOT}/bin" NO_DEFAULT_PATH)
find_library(ANYHIP_LLVM_LIBRARY LLVM HINTS "${ANYHIP_LLVM_ROOT}/lib" NO_DEFAULT_PATH)
if(NOT ANYHIP_CLANG OR NOT ANYHIP_LLVM_LIBRARY)
  message(FATAL_ERROR "No clang or libLLVM under ${ANYHIP_LLVM_ROOT}. "
                      "Run `make dependencies`, or set ANYHIP_LLVM_ROOT.")
endif()

add_library(llvm INTERFACE)
target_include_directories(llvm SYSTEM INTERFACE "${ANYHIP_LLVM_ROOT}/include")
target_link_libraries(llvm INTERFACE "${ANYHIP_LLVM_LIBRARY}")
