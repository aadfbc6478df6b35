set(loopback NCCL_SOCKET_IFNAME=lo)
anyhip_add_c_program(collectives SOURCES collectives.c LIBRARIES rccl amdhip64)
anyhip_add_device_tests(collectives COMMAND $<TARGET_FILE:test-rccl-collectives> ON simd nvidia
                        ENVIRONMENT ${loopback})
anyhip_add_test(collectives.three COMMAND $<TARGET_FILE:test-rccl-collectives>
                ENVIRONMENT ${loopback} ANYHIP_DEVICES=cpu,cpu,cpu)
anyhip_add_test(collectives.checked COMMAND anyhip check $<TARGET_FILE:test-rccl-collectives> moves graph
                ENVIRONMENT ${loopback} ANYHIP_DEVICES=cpu,cpu)
anyhip_add_c_test(failures SOURCES failures.c LIBRARIES rccl amdhip64
                  ENVIRONMENT ${loopback} ANYHIP_DEVICES=cpu,cpu)
