anyhip_add_c_test(annotations SOURCES annotations.c ENVIRONMENT ANYHIP_DEVICES=cpu
                  LIBRARIES roctx64 rocprofiler-sdk-roctx roctracer64 amdhip64)
