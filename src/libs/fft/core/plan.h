/* A checked problem with what the back ends keep for it. Queued and captured calls share it. */
#ifndef ANYHIP_LIBS_FFT_CORE_PLAN_H
#define ANYHIP_LIBS_FFT_CORE_PLAN_H

#include "libs/fft/core/problem.h"

#include <hip/hip_runtime_api.h>

struct fft_plan;

/* Cheap: a back end does its part in the first transform that it runs. */
enum fft_status fft_plan_create(const struct fft_problem *problem, struct fft_plan **plan);
/* Accepts null. */
void fft_plan_release(struct fft_plan *plan);

struct fft_call {
    const char *name; /* as the program called it */
    hipStream_t stream;
    bool inverse;                 /* of a complex transform */
    void *const *in, *const *out; /* as for fft_problem_bind */
};

enum fft_status fft_plan_submit(struct fft_plan *plan, const struct fft_call *call);

#endif
