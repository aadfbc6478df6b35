# Under /opt, the .deb can stand beside ROCm. The tarball is unpacked anywhere.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/anyhip)
endif()
