anyhip_add_hip_test(language SOURCES language.cu OPTIONS -Wno-missing-field-initializers)

anyhip_add_hip_program(lanes SOURCES lanes.cu)
anyhip_add_device_tests(lanes COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" ON scalar nvidia)
anyhip_add_device_tests(lanes COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" waits_ ON simd)
anyhip_add_test(parted COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lanes" parted_ ENVIRONMENT ANYHIP_DEVICES=cpu)
anyhip_add_ptxas_test(lanes)

anyhip_add_c_test(toolkit SOURCES toolkit.c TIMEOUT 300)
anyhip_add_c_test(driver SOURCES driver.c LIBRARIES amdhip64 hiprtc)
target_include_directories(test-cuda-driver SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/cuda/include")

anyhip_add_c_test(first_blas SOURCES first_blas.c LIBRARIES amdhip64 hipblas)
target_include_directories(test-cuda-first_blas SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/cuda/include")

if(ANYHIP_HAS_hipcub AND ANYHIP_HAS_rocthrust AND TARGET hiprand AND TARGET hipfft)
  anyhip_add_hip_program(libraries SOURCES libraries.cu OPTIONS --cuda-arch=sm_80
                         LIBRARIES -lcublas -lcublasLt -lcufft)
  add_dependencies(test-cuda-libraries hipblas hipblaslt hipfft roctx64)
  anyhip_add_device_tests(libraries COMMAND "${CMAKE_CURRENT_BINARY_DIR}/libraries" ON simd nvidia)
  anyhip_add_test(names COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/names.py")
endif()
