/* NVRTC's -default-device: a function without a qualifier may run on the device. */
#pragma clang force_cuda_host_device begin
