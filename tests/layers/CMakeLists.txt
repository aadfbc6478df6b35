anyhip_add_test(refusals COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/refusals.py")
