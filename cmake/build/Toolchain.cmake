# Chooses between the system's compiler and LLVM, and conda-forge's. Comes before project().
#
# A portable build uses conda-forge's. What it installs holds a copy of LLVM and OpenBLAS, and needs
# of the machine only a C library that is as new as the toolchain's sysroot.

set(ANYHIP_DOWNLOADS "${CMAKE_BINARY_DIR}" CACHE PATH "The BUILD that scripts/dependencies.sh was given")
set(toolchain "${ANYHIP_DOWNLOADS}/toolchain")

# pip runs nothing but CMake.
if(SKBUILD)
  execute_process(RESULT_VARIABLE failed
    COMMAND "${CMAKE_COMMAND}" -E env --unset=PROCESSOR "BUILD=${ANYHIP_DOWNLOADS}" "PYTHON=${Python_EXECUTABLE}"
            "${CMAKE_CURRENT_SOURCE_DIR}/scripts/dependencies.sh" portable)
  if(failed)
    message(FATAL_ERROR "anyhip cannot be built, for the reason above.")
  endif()
endif()

set(has_toolchain OFF)
if(EXISTS "${toolchain}/bin/llvm-config")
  set(has_toolchain ON)
endif()
option(ANYHIP_PORTABLE "Build with conda-forge's toolchain, and install a copy" ${has_toolchain})
option(ANYHIP_FOR_CONDA "Install into a conda environment that has LLVM" OFF)
if(NOT ANYHIP_PORTABLE)
  set(ANYHIP_LLVM_ROOT /usr/lib/llvm-22 CACHE PATH "LLVM 22, with clang and lld")
  return()
endif()

set(CMAKE_C_COMPILER "${toolchain}/bin/clang" CACHE FILEPATH "")
set(CMAKE_CXX_COMPILER "${toolchain}/bin/clang++" CACHE FILEPATH "")
if(ANYHIP_CROSS_PROCESSOR)
  # Debian's packages for that processor are in CMAKE_SYSROOT. Their programs run under emulation.
  set(CMAKE_SYSTEM_NAME Linux)
  set(CMAKE_SYSTEM_PROCESSOR ${ANYHIP_CROSS_PROCESSOR})
  set(CMAKE_CROSSCOMPILING_EMULATOR env)
  set(CMAKE_C_COMPILER_TARGET ${ANYHIP_CROSS_PROCESSOR}-linux-gnu)
  set(CMAKE_CXX_COMPILER_TARGET ${CMAKE_C_COMPILER_TARGET})
  set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
  set(toolchain "${CMAKE_SYSROOT}/usr/lib/llvm-22")
  set(archives "${CMAKE_SYSROOT}/usr/lib/${CMAKE_C_COMPILER_TARGET}")
else()
  file(GLOB CMAKE_SYSROOT "${toolchain}/*-conda-linux-gnu/sysroot")
  set(archives "${toolchain}/lib")
endif()
set(ANYHIP_LLVM_ROOT "${toolchain}")
set(CMAKE_PREFIX_PATH "${toolchain}")
# clang's configuration there would write the toolchain's path into every program.
set(CMAKE_C_FLAGS_INIT
    "--no-default-config -isystem \"${toolchain}/include\" \"-ffile-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/=\"")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-fuse-ld=lld \"-L${toolchain}/lib\" -Wl,--push-state,--as-needed -lpthread -ldl -lrt -Wl,--pop-state")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT}")
add_link_options($<$<LINK_LANGUAGE:CXX>:-static-libstdc++>)

add_library(xxhash STATIC IMPORTED)
set_target_properties(xxhash PROPERTIES IMPORTED_LOCATION "${archives}/libxxhash.a")
