# What a build for another processor needs so that its programs run here, and start each other,
# with no change to the system: each program is a script that starts qemu-user.

load_cache("${ANYHIP_DOWNLOADS}" READ_WITH_PREFIX "" ANYHIP_OCML) # for its licence

set(linker_launcher "${PROJECT_BINARY_DIR}/link-emulated.sh")
configure_file("${CMAKE_CURRENT_LIST_DIR}/link-emulated.sh" "${linker_launcher}" @ONLY)
set(CMAKE_C_LINKER_LAUNCHER "${linker_launcher}")
set(CMAKE_CXX_LINKER_LAUNCHER "${linker_launcher}")
# CMake runs a target by its name only if there is an emulator.
set(CMAKE_CROSSCOMPILING_EMULATOR env)

# Makes FOLDER look like an LLVM for the other processor, though its tools run natively.
function(anyhip_place_cross_toolchain folder)
  file(MAKE_DIRECTORY "${folder}/bin")
  file(CREATE_LINK "${ANYHIP_LLVM_ROOT}/lib" "${folder}/lib" SYMBOLIC)
  file(GLOB tools RELATIVE "${ANYHIP_LLVM_ROOT}" "${ANYHIP_LLVM_ROOT}/bin/*")
  list(REMOVE_ITEM tools bin/clang bin/clang++)
  foreach(tool IN LISTS tools)
    file(CREATE_LINK "${ANYHIP_LLVM_ROOT}/${tool}" "${folder}/${tool}" SYMBOLIC)
  endforeach()
  find_program(ANYHIP_CROSS_LINKER ${CMAKE_C_COMPILER_TARGET}-ld REQUIRED)
  file(CREATE_LINK "${ANYHIP_CROSS_LINKER}" "${folder}/bin/ld" SYMBOLIC)
  foreach(driver clang clang++)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/clang.sh" "${folder}/bin/${driver}" @ONLY)
  endforeach()
endfunction()

# Copies a file of the native tree to PATH in this one, and appends the copy to the list `borrowed`.
macro(anyhip_borrow original path)
  add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/${path}" DEPENDS "${ANYHIP_DOWNLOADS}/${original}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${ANYHIP_DOWNLOADS}/${original}" "${PROJECT_BINARY_DIR}/${path}"
    VERBATIM)
  list(APPEND borrowed "${PROJECT_BINARY_DIR}/${path}")
endmacro()

# The libraries hold nothing of the host, and take its triple as they are linked into a kernel.
function(anyhip_borrow_bitcode)
  file(GLOB libraries RELATIVE "${ANYHIP_DOWNLOADS}" "${ANYHIP_DOWNLOADS}/share/anyhip/*.bc")
  foreach(library IN LISTS libraries)
    anyhip_borrow(${library} ${library})
  endforeach()
  add_custom_target(borrowed-bitcode DEPENDS ${borrowed})
  add_dependencies(anyhip-kc borrowed-bitcode)
endfunction()

# Under emulation, compiling kernels takes ten times as long.
function(anyhip_borrow_compiler)
  if(EXISTS "${PROJECT_BINARY_DIR}/libexec/anyhip/anyhip-kc.elf") # from a run that did not borrow
    file(REMOVE "${PROJECT_BINARY_DIR}/libexec/anyhip/anyhip-kc"
                "${PROJECT_BINARY_DIR}/libexec/anyhip/anyhip-kc.elf")
  endif()
  anyhip_borrow(src/compiler/lent-kc libexec/anyhip/anyhip-kc)
  add_custom_target(anyhip-kc DEPENDS ${borrowed})
  add_dependencies(product anyhip-kc)
endfunction()
