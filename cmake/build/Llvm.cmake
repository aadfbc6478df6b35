# Defines ANYHIP_CLANG and three targets: `llvm`, the headers of LLVM's C API, and the two ways to
# link it, `llvm-shared` and `llvm-static`.

find_program(ANYHIP_CLANG clang HINTS "${ANYHIP_LLVM_ROOT}/bin" NO_DEFAULT_PATH)
find_library(ANYHIP_LLVM_LIBRARY LLVM HINTS "${ANYHIP_LLVM_ROOT}/lib" NO_DEFAULT_PATH
             NO_CMAKE_FIND_ROOT_PATH)
if(NOT ANYHIP_CLANG OR NOT ANYHIP_LLVM_LIBRARY)
  message(FATAL_ERROR "No clang or libLLVM under ${ANYHIP_LLVM_ROOT}. "
                      "Run `make dependencies`, or set ANYHIP_LLVM_ROOT.")
endif()

file(STRINGS packaging/processors.txt processor REGEX "^${CMAKE_SYSTEM_PROCESSOR} ")
if(NOT processor)
  message(FATAL_ERROR "anyhip does not run on this processor, ${CMAKE_SYSTEM_PROCESSOR}.")
elseif(processor MATCHES " varies$")
  add_compile_definitions(CPU_ADDRESSES_VARY)
endif()

# At run time LLVM is where path_toolchain in src/base/path.c looks. Any other place needs a link.
set(toolchain_link "${PROJECT_BINARY_DIR}/lib/anyhip/toolchain")
file(REMOVE "${toolchain_link}")
if(ANYHIP_EMULATED)
  anyhip_place_cross_toolchain("${toolchain_link}")
elseif(NOT ANYHIP_LLVM_ROOT STREQUAL /usr/lib/llvm-22)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/anyhip")
  file(CREATE_LINK "${ANYHIP_LLVM_ROOT}" "${toolchain_link}" SYMBOLIC)
  if(NOT ANYHIP_PORTABLE AND NOT ANYHIP_FOR_CONDA)
    install(FILES "${toolchain_link}" DESTINATION lib/anyhip)
  endif()
endif()

# The tools that anyhip itself runs. A portable installation has copies of them.
set_property(GLOBAL PROPERTY ANYHIP_LLVM_TOOLS
             clang clang++ ld.lld llvm-addr2line llvm-ar llvm-link llvm-nm)

# anyhip_llvm_tool(NAME FOLDER...): offers one of LLVM's tools in folders of the installation.
function(anyhip_llvm_tool name)
  set_property(GLOBAL APPEND PROPERTY ANYHIP_LLVM_TOOLS ${name})
  foreach(folder IN LISTS ARGN)
    file(RELATIVE_PATH launcher "/prefix/${folder}" /prefix/libexec/anyhip/llvm-tool)
    anyhip_link(${folder}/${name} ${launcher})
  endforeach()
endfunction()

add_library(llvm INTERFACE)
target_include_directories(llvm SYSTEM INTERFACE "${ANYHIP_LLVM_ROOT}/include")

# For programs that are not installed.
add_library(llvm-shared INTERFACE)
target_link_libraries(llvm-shared INTERFACE "${ANYHIP_LLVM_LIBRARY}")
target_link_options(llvm-shared INTERFACE "LINKER:-rpath,${ANYHIP_LLVM_ROOT}/lib")

# A second copy of LLVM would take the wheel past 150 MB. Without it a compile starts 12 ms later.
if(ANYHIP_PORTABLE)
  add_library(llvm-static INTERFACE)
  target_link_libraries(llvm-static INTERFACE "${ANYHIP_LLVM_LIBRARY}")
  return()
endif()

# For a program that starts often: loading the shared library takes as long as compiling a small
# kernel. Nothing is left to relocate, and what the two back ends do not use is dropped.
function(anyhip_add_static_llvm target processor)
  file(STRINGS "${PROJECT_SOURCE_DIR}/packaging/processors.txt" row REGEX "^${processor} ")
  string(REGEX REPLACE "^[^ ]+ ([^ ]+).*" "\\1" back_end "${row}")
  execute_process(OUTPUT_VARIABLE archives COMMAND_ERROR_IS_FATAL ANY
    COMMAND "${ANYHIP_LLVM_ROOT}/bin/llvm-config" --link-static --libfiles
            passes irreader bitwriter linker ${back_end}codegen ${back_end}asmparser nvptxcodegen)
  separate_arguments(archives UNIX_COMMAND "${archives}")
  if(ANYHIP_EMULATED)
    list(TRANSFORM archives PREPEND "${CMAKE_SYSROOT}")
  endif()
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE ${archives} -l:libstdc++.a -l:libz.so.1 -l:libzstd.so.1 m)
  target_link_options(${target} INTERFACE
    -no-pie -static-libgcc -fuse-ld=lld "-B${ANYHIP_LLVM_ROOT}/bin" LINKER:--gc-sections)
endfunction()

anyhip_add_static_llvm(llvm-static ${CMAKE_SYSTEM_PROCESSOR})
