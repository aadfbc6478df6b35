/* hipRTC's calls on programs. */
#include "libs/rtc/program.h"

#include "base/handles.h"

#include <string.h>

static struct handle_set programs = HANDLE_SET_INITIALIZER;

const char *hiprtcGetErrorString(hiprtcResult result) {
    switch (result) {
#define RETURN_NAME(name, value)                                                                   \
    case name: return #name;
        __ANYHIP_RTC_RESULTS(RETURN_NAME)
#undef RETURN_NAME
    }
    return "Invalid HIPRTC error code";
}

hiprtcResult hiprtcVersion(int *major, int *minor) {
    if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
    /* What ROCm reports, whatever its own version. */
    *major = 9;
    *minor = 0;
    return HIPRTC_SUCCESS;
}

static bool are_strings(int count, const char *const *strings) {
    if (count < 0 || (count && !strings)) return false;
    for (int i = 0; i < count; i++)
        if (!strings[i]) return false;
    return true;
}

static void program_free(hiprtcProgram program) {
    text_free(&program->log);
    text_free(&program->image);
    ARRAY_FREE(&program->headers);
    ARRAY_FREE(&program->expressions);
    arena_free(&program->arena);
    free(program);
}

hiprtcResult hiprtcCreateProgram(hiprtcProgram *prog, const char *src, const char *name,
                                 int numHeaders, const char *const *headers,
                                 const char *const *includeNames) {
    if (!prog) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!src || !are_strings(numHeaders, headers) || !are_strings(numHeaders, includeNames))
        return HIPRTC_ERROR_INVALID_INPUT;
    hiprtcProgram program = calloc(1, sizeof *program);
    if (!program) return HIPRTC_ERROR_OUT_OF_MEMORY;
    struct arena *arena = &program->arena;
    program->source = arena_try_string(arena, src);
    program->name = arena_try_string(arena, name && *name ? name : "default_program");
    bool made = true;
    for (int i = 0; i < numHeaders && made; i++)
        made = ARRAY_TRY_PUSH(&program->headers,
                              (struct rtc_header){arena_try_string(arena, includeNames[i]),
                                                  arena_try_string(arena, headers[i])});
    if (!made || arena->failed || !handle_set_try_add(&programs, program)) {
        program_free(program);
        return HIPRTC_ERROR_OUT_OF_MEMORY;
    }
    *prog = program;
    return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram *prog) {
    if (!prog) return HIPRTC_ERROR_INVALID_INPUT;
    if (!handle_set_remove(&programs, *prog)) return HIPRTC_ERROR_INVALID_PROGRAM;
    program_free(*prog);
    *prog = NULL;
    return HIPRTC_SUCCESS;
}

static hiprtcResult check_call(hiprtcProgram program, bool arguments_are_valid) {
    if (!arguments_are_valid) return HIPRTC_ERROR_INVALID_INPUT;
    return handle_set_has(&programs, program) ? HIPRTC_SUCCESS : HIPRTC_ERROR_INVALID_PROGRAM;
}

hiprtcResult hiprtcAddNameExpression(hiprtcProgram prog, const char *name_expression) {
    hiprtcResult result = check_call(prog, name_expression);
    if (result) return result;
    if (!*name_expression) return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
    if (prog->image.length) return HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
    struct name_expression added = {.expression = arena_try_string(&prog->arena, name_expression)};
    return added.expression && ARRAY_TRY_PUSH(&prog->expressions, added)
               ? HIPRTC_SUCCESS
               : HIPRTC_ERROR_OUT_OF_MEMORY;
}

hiprtcResult hiprtcGetLoweredName(hiprtcProgram prog, const char *name_expression,
                                  const char **lowered_name) {
    hiprtcResult result = check_call(prog, name_expression && lowered_name);
    if (result) return result;
    if (!prog->image.length) return HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
    ARRAY_FOR_EACH (known, &prog->expressions) {
        if (!known->symbol || !string_equals(known->expression, name_expression)) continue;
        *lowered_name = known->symbol;
        return HIPRTC_SUCCESS;
    }
    return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char *const *options) {
    hiprtcResult result = check_call(prog, are_strings(numOptions, options));
    return result ? result : program_compile(prog, (size_t)numOptions, options);
}

static size_t log_size(hiprtcProgram program) {
    return program->log.length ? program->log.length + 1 : 0;
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram prog, size_t *logSizeRet) {
    hiprtcResult result = check_call(prog, logSizeRet);
    if (!result) *logSizeRet = log_size(prog);
    return result;
}

hiprtcResult hiprtcGetProgramLog(hiprtcProgram prog, char *log) {
    hiprtcResult result = check_call(prog, log);
    if (!result) memcpy(log, text_string(&prog->log), log_size(prog));
    return result;
}

static hiprtcResult check_image(hiprtcProgram program, bool relocatable, const void *destination) {
    hiprtcResult result = check_call(program, destination);
    if (result) return result;
    bool available = program->image.length && program->relocatable == relocatable;
    return available ? HIPRTC_SUCCESS : HIPRTC_ERROR_INVALID_PROGRAM;
}

static hiprtcResult get_image_size(hiprtcProgram program, bool relocatable, size_t *size) {
    hiprtcResult result = check_image(program, relocatable, size);
    if (!result) *size = program->image.length;
    return result;
}

static hiprtcResult get_image(hiprtcProgram program, bool relocatable, char *bytes) {
    hiprtcResult result = check_image(program, relocatable, bytes);
    if (!result) memcpy(bytes, program->image.data, program->image.length);
    return result;
}

hiprtcResult hiprtcGetCodeSize(hiprtcProgram prog, size_t *codeSizeRet) {
    return get_image_size(prog, false, codeSizeRet);
}

hiprtcResult hiprtcGetCode(hiprtcProgram prog, char *code) { return get_image(prog, false, code); }

hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram prog, size_t *bitcode_size) {
    return get_image_size(prog, true, bitcode_size);
}

hiprtcResult hiprtcGetBitcode(hiprtcProgram prog, char *bitcode) {
    return get_image(prog, true, bitcode);
}
