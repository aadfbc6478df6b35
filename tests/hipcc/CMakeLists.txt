anyhip_add_c_test(command_line SOURCES command_line.c)
anyhip_add_c_test(linking SOURCES linking.c ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_c_test(architectures SOURCES architectures.c ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_c_test(strict SOURCES strict.c)
