/* How hipfftXt.h describes data that is spread over several devices. */
#pragma once

#include <stddef.h>

#define MAX_HIP_DESCRIPTOR_GPUS 64

typedef struct hipXtDesc_t {
    int version;
    int nGPUs;
    int GPUs[MAX_HIP_DESCRIPTOR_GPUS];
    void *data[MAX_HIP_DESCRIPTOR_GPUS];
    size_t size[MAX_HIP_DESCRIPTOR_GPUS];
    void *hipXtState;
} hipXtDesc;

typedef enum hiplibFormat_t { HIPLIB_FORMAT_HIPFFT, HIPLIB_FORMAT_UNDEFINED } hiplibFormat;

typedef struct hipLibXtDesc_t {
    int version;
    hipXtDesc *descriptor;
    hiplibFormat library;
    int subFormat;
    void *libDescriptor;
} hipLibXtDesc;

typedef enum hipfftXtCopyType_t {
    HIPFFT_COPY_HOST_TO_DEVICE,
    HIPFFT_COPY_DEVICE_TO_HOST,
    HIPFFT_COPY_DEVICE_TO_DEVICE,
    HIPFFT_COPY_UNDEFINED
} hipfftXtCopyType;
