anyhip_add_hip_test(peer_faults SOURCES peer_faults.hip)
