#include "base/diagnostic.h"

#include "base/file.h"

#include <errno.h>
#include <unistd.h>

static const char *program = "anyhip";

void diagnostic_set_program(const char *name) { program = name; }

__attribute__((format(printf, 2, 0))) static void emit(const char *severity, const char *format,
                                                       va_list arguments) {
    int error = errno;
    struct text line = {0};
    text_format(&line, "%s: %s", program, severity);
    text_vformat(&line, format, arguments);
    text_append_char(&line, '\n');
    file_write_descriptor(STDERR_FILENO, line.data, line.length);
    text_free(&line);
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
