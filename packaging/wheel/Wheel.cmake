# The last step of making the wheel. It is a component of its own, which CPack leaves out.

install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND [[${Python_EXECUTABLE}]] [[${CMAKE_CURRENT_LIST_DIR}/finish.py]] \"\${CMAKE_INSTALL_PREFIX}\"
          [[${SKBUILD_DATA_DIR}]] [[${ANYHIP_LLVM_ROOT}/bin]])"
  COMPONENT wheel EXCLUDE_FROM_ALL)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/anyhip.pth" DESTINATION "${SKBUILD_PLATLIB_DIR}"
        COMPONENT wheel EXCLUDE_FROM_ALL)
