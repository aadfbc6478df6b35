# CPack makes the tarball from a portable build, and the .deb from a build with Debian's LLVM.

if(ANYHIP_PORTABLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB)
  # Under /opt, the .deb can stand beside ROCm.
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/anyhip)
endif()
set(CPACK_PACKAGE_FILE_NAME anyhip-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The anyhip contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "HIP for any CPU and for NVIDIA GPUs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Builds and runs unmodified HIP programs without an AMD GPU. Add /opt/anyhip/bin to PATH.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# dpkg-shlibdeps adds the libraries, in the versions that this build needs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-22, clang-tools-22, lld-22, llvm-22")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gdb, perl, libopenblas0")
# To install a recommended package, apt would remove any other version of OpenMP.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libomp-22-dev")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
