anyhip_add_c_test(installation SOURCES installation.c TIMEOUT 300 ENVIRONMENT ANYHIP_DEVICES=cpu)
