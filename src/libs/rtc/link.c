/* hipRTC's linker: collects inputs in memory and hands them to hipcc at the end. */
#include "base/clock.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/handles.h"
#include "contract/image.h"
#include "contract/profile_record.h"
#include "libs/rtc/options.h"

#include <hip/hiprtc.h>
#include <stdio.h>

struct log_buffer {
    char *text;
    size_t size;
};

struct ihiprtcLinkState {
    ARRAY(struct text) inputs;
    ARRAY(struct text) results; /* of each hiprtcLinkComplete */
    struct log_buffer errors, information;
};

static struct handle_set states = HANDLE_SET_INITIALIZER;

/* The other options tune machine code, which is made at the first launch and not here. */
static void apply_option(hiprtcLinkState state, hipJitOption option, void *value) {
    if (option == hipJitOptionErrorLogBuffer) state->errors.text = value;
    if (option == hipJitOptionErrorLogBufferSizeBytes) state->errors.size = (unsigned)(size_t)value;
    if (option == hipJitOptionInfoLogBuffer) state->information.text = value;
    if (option == hipJitOptionInfoLogBufferSizeBytes)
        state->information.size = (unsigned)(size_t)value;
}

hiprtcResult hiprtcLinkCreate(unsigned int num_options, hipJitOption *option_ptr,
                              void **option_vals_pptr, hiprtcLinkState *hip_link_state_ptr) {
    if (!hip_link_state_ptr || (num_options && (!option_ptr || !option_vals_pptr)))
        return HIPRTC_ERROR_INVALID_INPUT;
    hiprtcLinkState state = calloc(1, sizeof *state);
    if (!state || !handle_set_try_add(&states, state)) {
        free(state);
        return HIPRTC_ERROR_OUT_OF_MEMORY;
    }
    for (unsigned i = 0; i < num_options; i++)
        apply_option(state, option_ptr[i], option_vals_pptr[i]);
    *hip_link_state_ptr = state;
    return HIPRTC_SUCCESS;
}

static bool accepts(hiprtcLinkState state, hipJitInputType type) {
    return handle_set_has(&states, state) &&
           (type == hipJitInputLLVMBitcode || type == hipJitInputLLVMBundledBitcode ||
            type == hipJitInputLLVMArchivesOfBundledBitcode);
}

hiprtcResult hiprtcLinkAddData(hiprtcLinkState hip_link_state, hipJitInputType input_type,
                               void *image, size_t image_size, const char *name,
                               unsigned int num_options, hipJitOption *options_ptr,
                               void **option_values) {
    (void)name, (void)num_options, (void)options_ptr, (void)option_values;
    if (!accepts(hip_link_state, input_type) || !image || !image_size)
        return HIPRTC_ERROR_INVALID_INPUT;
    struct text input = {0};
    if (text_try_append_bytes(&input, image, image_size) &&
        ARRAY_TRY_PUSH(&hip_link_state->inputs, input))
        return HIPRTC_SUCCESS;
    text_free(&input);
    return HIPRTC_ERROR_OUT_OF_MEMORY;
}

hiprtcResult hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hipJitInputType input_type,
                               const char *file_path, unsigned int num_options,
                               hipJitOption *options_ptr, void **option_values) {
    if (!accepts(hip_link_state, input_type) || !file_path) return HIPRTC_ERROR_INVALID_INPUT;
    struct text input = {0};
    hiprtcResult result = HIPRTC_ERROR_PROGRAM_CREATION_FAILURE;
    if (file_read(file_path, &input))
        result = hiprtcLinkAddData(hip_link_state, input_type, input.data, input.length, file_path,
                                   num_options, options_ptr, option_values);
    else if (input.failed)
        result = HIPRTC_ERROR_OUT_OF_MEMORY;
    text_free(&input);
    return result;
}

/* An input that holds no image is taken for plain bitcode or IR, which hipcc knows by its
 * extension. */
static const char *extension_of(const struct text *input) {
    struct image image;
    size_t offset = 0;
    return image_find(input->data, input->length, &offset, &image) ? "co" : "bc";
}

static hiprtcResult link_inputs(hiprtcLinkState state, struct text *log, struct text *result) {
    struct rtc_workspace workspace;
    bool linked = workspace_open(&workspace, log);
    string_array arguments = {0};
    workspace_add_word(&workspace, &arguments, "-O3");
    options_add_device(&workspace, &arguments);
    for (size_t i = 0; i < state->inputs.count && linked; i++) {
        const struct text *input = &state->inputs.items[i];
        const char *path = workspace_format(&workspace, "%s/input-%zu.%s", workspace.folder, i,
                                            extension_of(input));
        workspace_add_word(&workspace, &arguments, path);
        linked = workspace_write(&workspace, path, input);
    }
    linked = linked && workspace_run_hipcc(&workspace, &arguments, result);
    ARRAY_FREE(&arguments);
    return workspace_close(&workspace, linked ? HIPRTC_SUCCESS : HIPRTC_ERROR_LINKING);
}

static bool fill(struct log_buffer buffer, const char *text) {
    if (!buffer.text || !buffer.size) return false;
    snprintf(buffer.text, buffer.size, "%s", text);
    return true;
}

hiprtcResult hiprtcLinkComplete(hiprtcLinkState hip_link_state, void **bin_out, size_t *size_out) {
    hiprtcLinkState state = hip_link_state;
    if (!handle_set_has(&states, state) || !bin_out || !size_out) return HIPRTC_ERROR_INVALID_INPUT;
    if (!ARRAY_TRY_RESERVE(&state->results, state->results.count + 1))
        return HIPRTC_ERROR_OUT_OF_MEMORY;
    struct text log = {0};
    struct text result = {0};
    const uint64_t start = clock_nanoseconds();
    hiprtcResult status = link_inputs(state, &log, &result);
    profile_compilation("hiprtcLinkComplete", start);
    const bool linked = status == HIPRTC_SUCCESS;
    if (!linked) text_free(&result);
    fill(state->information, linked ? text_string(&log) : "");
    /* Without a buffer, the reason would be lost. */
    if (!fill(state->errors, linked ? "" : text_string(&log)) && status == HIPRTC_ERROR_LINKING)
        report_error("hipRTC cannot link:\n%s", text_string(&log));
    text_free(&log);
    ARRAY_PUSH_RESERVED(&state->results, result);
    *bin_out = result.data;
    *size_out = result.length;
    return status;
}

hiprtcResult hiprtcLinkDestroy(hiprtcLinkState hip_link_state) {
    hiprtcLinkState state = hip_link_state;
    if (!handle_set_remove(&states, state)) return HIPRTC_ERROR_INVALID_INPUT;
    ARRAY_FOR_EACH (input, &state->inputs) text_free(input);
    ARRAY_FOR_EACH (result, &state->results) text_free(result);
    ARRAY_FREE(&state->inputs);
    ARRAY_FREE(&state->results);
    free(state);
    return HIPRTC_SUCCESS;
}
