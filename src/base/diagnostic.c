#include "base/diagnostic.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *program = "anyhip";

void diagnostic_set_program(const char *name) { program = name; }

enum { SHORT_LINE_BYTES = 512 };

__attribute__((format(printf, 2, 0))) static void
emit_short(const char *severity, const char *format, va_list arguments) {
    char line[SHORT_LINE_BYTES];
    snprintf(line, sizeof line, "%s: %s", program, severity);
    size_t length = strlen(line);
    vsnprintf(line + length, sizeof line - length, format, arguments);
    length = strnlen(line, sizeof line - 1);
    line[length] = '\n';
    file_write_descriptor(STDERR_FILENO, line, length + 1);
}

__attribute__((format(printf, 2, 0))) static void emit(const char *severity, const char *format,
                                                       va_list arguments) {
    int error = errno;
    va_list again;
    va_copy(again, arguments);
    struct text line = {0};
    text_try_format(&line, "%s: %s", program, severity);
    text_try_vformat(&line, format, arguments);
    if (text_try_append_char(&line, '\n'))
        file_write_descriptor(STDERR_FILENO, line.data, line.length);
    else
        emit_short(severity, format, again);
    text_free(&line);
    va_end(again);
    errno = error;
}

bool report_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit("error: ", format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit("warning: ", format, arguments);
    va_end(arguments);
}

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    emit("", format, arguments);
    va_end(arguments);
}
