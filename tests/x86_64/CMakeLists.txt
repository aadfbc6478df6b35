if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  return()
endif()

# As in tests/compiler, for passes whose result depends on the instruction set.
anyhip_add_pass_tests()
