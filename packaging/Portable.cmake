# What makes an installation need no LLVM on the machine: a copy of the toolchain's run-time files.

set_property(TARGET anyhip-kc APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../../lib/anyhip/toolchain/lib")

# CMake runs this tool on C++20 sources, and looks for it beside the compiler under this name.
anyhip_llvm_tool(clang-scan-deps-22 bin lib/llvm/bin)

get_property(tools GLOBAL PROPERTY ANYHIP_LLVM_TOOLS)
list(REMOVE_DUPLICATES tools)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND [[${CMAKE_CURRENT_SOURCE_DIR}/copy-toolchain.sh]] [[${ANYHIP_LLVM_ROOT}]]
          \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" ${CMAKE_SYSTEM_PROCESSOR} ${tools})")
