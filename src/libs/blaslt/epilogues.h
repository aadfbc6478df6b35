/* What each hipblasLtEpilogue_t does. */
#ifndef ANYHIP_LIBS_BLASLT_EPILOGUES_H
#define ANYHIP_LIBS_BLASLT_EPILOGUES_H

#include <hipblaslt/hipblaslt.h>
#include <stdbool.h>

enum activation { IDENTITY, RELU, GELU, GELU_SLOPE, SIGMOID, SWISH, CLAMP };
enum bias_use { BIAS_UNUSED, BIAS_ADDED, BIAS_SUMS_D, BIAS_SUMS_A, BIAS_SUMS_B };
enum aux_use { AUX_UNUSED, AUX_WRITTEN, AUX_READ };

struct epilogue {
    hipblasLtEpilogue_t value;
    enum activation activation;
    enum bias_use bias;
    enum aux_use aux;
    bool in_cublaslt; /* with the same value and meaning */
};

/* Null for a value that is no epilogue. */
const struct epilogue *epilogue_find(int64_t value);

#endif
