/* hipFFT's extensions. Link with -lhipfft. */
#pragma once

#include <hipfft/hipfft.h>
#include <hipfft/hiplibxt.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Plans by data type. The three types have one precision, and the execution type is complex.
 * A real transform ignores the direction. */
hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, hipDataType inputType,
                                  long long *onembed, long long ostride, long long odist,
                                  hipDataType outputType, long long batch, size_t *workSize,
                                  hipDataType executionType);
hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                 long long istride, long long idist, hipDataType inputType,
                                 long long *onembed, long long ostride, long long odist,
                                 hipDataType outputType, long long batch, size_t *workSize,
                                 hipDataType executionType);
hipfftResult hipfftXtExec(hipfftHandle plan, void *input, void *output, int direction);

/* Callbacks. These routines return HIPFFT_NOT_SUPPORTED. */
typedef enum hipfftXtCallbackType_t {
    HIPFFT_CB_LD_COMPLEX,
    HIPFFT_CB_LD_COMPLEX_DOUBLE,
    HIPFFT_CB_LD_REAL,
    HIPFFT_CB_LD_REAL_DOUBLE,
    HIPFFT_CB_ST_COMPLEX,
    HIPFFT_CB_ST_COMPLEX_DOUBLE,
    HIPFFT_CB_ST_REAL,
    HIPFFT_CB_ST_REAL_DOUBLE,
    HIPFFT_CB_UNDEFINED
} hipfftXtCallbackType;

typedef hipfftComplex (*hipfftCallbackLoadC)(void *dataIn, size_t offset, void *callerInfo,
                                             void *sharedPointer);
typedef hipfftDoubleComplex (*hipfftCallbackLoadZ)(void *dataIn, size_t offset, void *callerInfo,
                                                   void *sharedPointer);
typedef hipfftReal (*hipfftCallbackLoadR)(void *dataIn, size_t offset, void *callerInfo,
                                          void *sharedPointer);
typedef hipfftDoubleReal (*hipfftCallbackLoadD)(void *dataIn, size_t offset, void *callerInfo,
                                                void *sharedPointer);
typedef void (*hipfftCallbackStoreC)(void *dataOut, size_t offset, hipfftComplex element,
                                     void *callerInfo, void *sharedPointer);
typedef void (*hipfftCallbackStoreZ)(void *dataOut, size_t offset, hipfftDoubleComplex element,
                                     void *callerInfo, void *sharedPointer);
typedef void (*hipfftCallbackStoreR)(void *dataOut, size_t offset, hipfftReal element,
                                     void *callerInfo, void *sharedPointer);
typedef void (*hipfftCallbackStoreD)(void *dataOut, size_t offset, hipfftDoubleReal element,
                                     void *callerInfo, void *sharedPointer);

hipfftResult hipfftXtSetCallback(hipfftHandle plan, void **callbacks, hipfftXtCallbackType cbtype,
                                 void **callbackData);
hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType cbtype);
hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan, hipfftXtCallbackType cbtype,
                                           size_t sharedSize);

/* One transform on several devices. These routines return HIPFFT_NOT_SUPPORTED. */
typedef enum hipfftXtSubFormat_t {
    HIPFFT_XT_FORMAT_INPUT,
    HIPFFT_XT_FORMAT_OUTPUT,
    HIPFFT_XT_FORMAT_INPLACE,
    HIPFFT_XT_FORMAT_INPLACE_SHUFFLED,
    HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
    HIPFFT_FORMAT_UNDEFINED
} hipfftXtSubFormat;

hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int *gpus);
hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc **desc, hipfftXtSubFormat format);
hipfftResult hipfftXtMemcpy(hipfftHandle plan, void *dest, void *src, hipfftXtCopyType type);
hipfftResult hipfftXtFree(hipLibXtDesc *desc);
hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output,
                                       int direction);
hipfftResult hipfftXtExecDescriptorR2C(hipfftHandle plan, hipLibXtDesc *input,
                                       hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorC2R(hipfftHandle plan, hipLibXtDesc *input,
                                       hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output,
                                       int direction);
hipfftResult hipfftXtExecDescriptorD2Z(hipfftHandle plan, hipLibXtDesc *input,
                                       hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptorZ2D(hipfftHandle plan, hipLibXtDesc *input,
                                       hipLibXtDesc *output);
hipfftResult hipfftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output,
                                    int direction);

#ifdef __cplusplus
}
#endif
