#include "contract/profile_record.h"

#include "base/clock.h"
#include "base/diagnostic.h"
#include "contract/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static int file; /* written once, under `pthread_once` */

static void warn_of_gap(void) {
    static atomic_flag warned = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&warned))
        report_warning("the profile is incomplete: %s", strerror(errno));
}

static void open_file(void) {
    file = open(settings()->profile, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0) warn_of_gap();
}

/* In one write, so that the records of threads and processes do not mix. */
static void append(struct profile_record record, const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_file);
    if (!name) name = "";
    record.issued = record.start;
    record.process = (uint32_t)getpid();
    record.thread = (uint32_t)gettid();
    record.name_bytes = (uint32_t)strlen(name) + 1;
    const struct iovec parts[] = {{&record, sizeof record}, {(char *)name, record.name_bytes}};
    const ssize_t size = (ssize_t)(sizeof record + record.name_bytes);
    if (file >= 0 && writev(file, parts, COUNT_OF(parts)) != size) warn_of_gap();
}

void profile_event(enum profile_kind kind, const char *name, uint64_t subject) {
    if (!settings()->profile) return;
    append((struct profile_record){.kind = kind, .start = clock_nanoseconds(), .subject = subject},
           name);
}

void profile_compilation(const char *name, uint64_t start) {
    if (!settings()->profile) return;
    const uint64_t duration = clock_nanoseconds() - start;
    append((struct profile_record){.kind = PROFILE_COMPILE, .start = start, .duration = duration},
           name);
}
