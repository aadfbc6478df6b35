#include "hal/nvidia/driver/probe.h"

#include "base/text.h"
#include "contract/ptx_abi.h"
#include "hal/nvidia/driver/driver.h"

#include <pthread.h>

static struct gpu_survey survey;

static int identify(int ordinal, struct usable_gpu *gpu) {
    int major = 0;
    int minor = 0;
    int concurrent = 0;
    int status = driver.device_get(&gpu->handle, ordinal);
    if (status == DRIVER_OK)
        status = driver.device_attribute(&major, DRIVER_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                                         gpu->handle);
    if (status == DRIVER_OK)
        status = driver.device_attribute(&minor, DRIVER_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                                         gpu->handle);
    if (status == DRIVER_OK)
        status = driver.device_attribute(
            &concurrent, DRIVER_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, gpu->handle);
    gpu->concurrent_managed_access = concurrent != 0;
    gpu->architecture = (major * 10) + minor;
    return status;
}

static void examine(int ordinal, struct text *problems) {
    struct usable_gpu gpu = {0};
    const int status = identify(ordinal, &gpu);
    if (status == DRIVER_OK && gpu.architecture >= PTX_OLDEST_ARCHITECTURE) {
        if (survey.usable.count < MAX_USABLE_GPUS) survey.usable.items[survey.usable.count++] = gpu;
        return;
    }
    text_try_format(problems, "%sGPU %d ", problems->length ? "; " : "", ordinal);
    if (status != DRIVER_OK)
        text_try_format(problems, "does not answer (%s)", driver_error_text(status));
    else
        text_try_format(problems, "has compute capability %d.%d, and anyhip needs %d.0 or later",
                        gpu.architecture / 10, gpu.architecture % 10, PTX_OLDEST_ARCHITECTURE / 10);
}

static void take_survey(void) {
    survey.problem = driver_load();
    if (survey.problem) return;
    int count = 0;
    if (driver.device_count(&count) != DRIVER_OK || count == 0) {
        survey.problem = "the NVIDIA driver shows no GPU";
        return;
    }
    struct text problems = {0};
    for (int ordinal = 0; ordinal < count; ordinal++) examine(ordinal, &problems);
    survey.problem = problems.failed ? "a GPU is too old or does not answer" : problems.data;
}

const struct gpu_survey *gpu_survey(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, take_survey);
    return &survey;
}
