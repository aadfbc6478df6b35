/* Error names and texts, and each thread's last error. */
#include "runtime/api/result.h"

#include "base/diagnostic.h"
#include "base/memory.h"
#include "runtime/core/exit.h"
#include "runtime/core/log_level.h"

struct error_words {
    hipError_t error;
    const char *name, *text;
};

static const struct error_words errors[] = {
#define ANYHIP_ERROR(name, value, text) {name, #name, text},
#include <hip/api/errors.def>
#undef ANYHIP_ERROR
};

static const struct error_words *find_words(hipError_t error) {
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (errors[i].error == error) return &errors[i];
    return NULL;
}

static const struct error_words *words_for(hipError_t error) {
    const struct error_words *words = find_words(error);
    return words ? words : find_words(hipErrorUnknown);
}

static _Thread_local struct thread_results {
    hipError_t last_error, previous_result, lost_launch;
} this_thread;

hipError_t api_record(const char *call, hipError_t status) {
    struct thread_results *thread = &this_thread;
    thread->previous_result = status;
    bool failed = status != hipSuccess && status != hipErrorNotReady;
    if (failed) {
        thread->last_error = status;
        exit_note_reported(status);
    }
    if (log_level() >= (failed ? LOG_FAILED_CALLS : LOG_CALLS))
        report("%s: %s", call, words_for(status)->name);
    return status;
}

void api_note_lost_launch(hipError_t status) { this_thread.lost_launch = status; }

hipError_t api_after_wait(hipError_t waited) {
    if (waited) return waited;
    hipError_t lost = this_thread.lost_launch;
    this_thread.lost_launch = hipSuccess;
    return lost;
}

hipError_t hipGetLastError(void) {
    hipError_t error = this_thread.last_error;
    this_thread = (struct thread_results){0};
    return error;
}

hipError_t hipPeekAtLastError(void) {
    this_thread.lost_launch = hipSuccess;
    return this_thread.last_error;
}

hipError_t hipExtGetLastError(void) {
    hipError_t result = this_thread.previous_result;
    this_thread.previous_result = hipSuccess;
    if (result == this_thread.lost_launch) this_thread.lost_launch = hipSuccess;
    return result;
}

const char *hipGetErrorName(hipError_t error) { return words_for(error)->name; }

const char *hipGetErrorString(hipError_t error) { return words_for(error)->text; }

hipError_t hipDrvGetErrorName(hipError_t error, const char **name) {
    if (name) *name = words_for(error)->name;
    return api_result(name && find_words(error) ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipDrvGetErrorString(hipError_t error, const char **text) {
    if (text) *text = words_for(error)->text;
    return api_result(text && find_words(error) ? hipSuccess : hipErrorInvalidValue);
}
