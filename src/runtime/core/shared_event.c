#include "runtime/core/shared_event.h"

#include "base/diagnostic.h"
#include "base/shared_file.h"
#include "runtime/core/status.h"
#include "runtime/core/submit.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define EVENT_FILE "event"

enum {
    /* They fill a page. A death goes unreported if a record this much later has been reached. */
    REACHED_SLOTS = 510,
    RETRY_MICROSECONDS = 100, /* after a wait for a lock has failed */
};

/* The file's contents, which all its processes write. Numbers start at 1. */
struct event_board {
    _Atomic uint64_t issued, latest;
    _Atomic uint64_t reached[REACHED_SLOTS]; /* the highest number with each remainder */
};

struct shared_event {
    atomic_uint references;
    int locks; /* a descriptor of the file */
    struct event_board *board;
    pthread_mutex_t lock; /* for `own_latest`, and for writing `latest` along with it */
    uint64_t own_latest;
};

struct record_use {
    struct shared_event *event;
    uint64_t record;
};

static pthread_mutex_t all_lock = PTHREAD_MUTEX_INITIALIZER;
static struct map all_events; /* under `all_lock` */

static void before_fork(void) { pthread_mutex_lock(&all_lock); }
static void after_fork(void) { pthread_mutex_unlock(&all_lock); }

/* A child would keep its parent's locks alive. */
static void after_fork_in_child(void) {
    MAP_FOR_EACH (entry, &all_events) {
        struct shared_event *event = entry->value;
        close(event->locks);
        event->locks = -1;
    }
    after_fork();
}

/* A mapping keeps a descriptor's locks too, also in a child, so the locks get their own. */
static bool open_locks(struct shared_event *event, int file) {
    static bool watches_forks;
    pthread_mutex_lock(&all_lock);
    if (!watches_forks)
        watches_forks = pthread_atfork(before_fork, after_fork, after_fork_in_child) == 0;
    bool has_room = watches_forks && map_try_reserve(&all_events, all_events.count + 1);
    event->locks = has_room ? shared_file_reopen(file) : -1;
    if (event->locks >= 0) map_put_reserved(&all_events, event, event);
    pthread_mutex_unlock(&all_lock);
    return event->locks >= 0;
}

void shared_event_release(struct shared_event *event) {
    if (!event || --event->references > 0) return;
    pthread_mutex_lock(&all_lock);
    map_remove(&all_events, event);
    if (event->locks >= 0) close(event->locks);
    pthread_mutex_unlock(&all_lock);
    if (event->board != MAP_FAILED) munmap(event->board, sizeof *event->board);
    pthread_mutex_destroy(&event->lock);
    free(event);
}

/* Closes the file. */
static hipError_t adopt(int file, struct shared_event **result) {
    struct shared_event *event = malloc(sizeof *event);
    if (event) {
        *event = (struct shared_event){
            .references = 1,
            .locks = -1,
            .board = mmap(NULL, sizeof *event->board, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0),
            .lock = PTHREAD_MUTEX_INITIALIZER};
    }
    bool made = event && event->board != MAP_FAILED && open_locks(event, file);
    close(file);
    if (made)
        *result = event;
    else
        shared_event_release(event);
    return status_of_allocation(made);
}

hipError_t shared_event_create(struct shared_event **event) {
    int file = shared_file_create(EVENT_FILE, sizeof(struct event_board));
    return file < 0 ? hipErrorOutOfMemory : adopt(file, event);
}

hipError_t shared_event_export(const struct shared_event *event, hipIpcEventHandle_t *handle) {
    struct shared_file_place place;
    if (!shared_file_locate(event->locks, EVENT_FILE, &place)) return hipErrorOperatingSystem;
    *handle = (hipIpcEventHandle_t){0};
    memcpy(handle, &place, sizeof place);
    return hipSuccess;
}

hipError_t shared_event_open(const hipIpcEventHandle_t *handle, struct shared_event **event) {
    struct shared_file_place place;
    memcpy(&place, handle, sizeof place);
    if (place.process == getpid()) return hipErrorInvalidContext;
    int file = shared_file_open(place, EVENT_FILE);
    return file < 0 ? hipErrorInvalidValue : adopt(file, event);
}

static struct flock byte_of(uint64_t record, short type) {
    return (struct flock){.l_type = type, .l_start = (off_t)record, .l_len = 1};
}

static bool set_lock(const struct shared_event *event, int command, struct flock byte) {
    return fcntl(event->locks, command, &byte) == 0;
}

static hipError_t call_in_stream(struct stream *stream, hipHostFn_t function,
                                 struct record_use use) {
    struct record_use *copy = malloc(sizeof *copy);
    if (!copy) return hipErrorOutOfMemory;
    *copy = use;
    use.event->references++;
    hipError_t status = stream_call(stream, function, copy);
    if (status) {
        use.event->references--;
        free(copy);
    }
    return status;
}

static void end_use(struct record_use *use) {
    shared_event_release(use->event);
    free(use);
}

static void announce_reached(void *argument) {
    struct record_use *use = argument;
    count_raise_to(&use->event->board->reached[use->record % REACHED_SLOTS], use->record);
    (void)set_lock(use->event, F_OFD_SETLK, byte_of(use->record, F_UNLCK));
    end_use(use);
}

hipError_t shared_event_record(struct shared_event *event, struct stream *stream) {
    uint64_t record = ++event->board->issued;
    if (!set_lock(event, F_OFD_SETLK, byte_of(record, F_WRLCK))) return hipErrorOperatingSystem;
    hipError_t status =
        call_in_stream(stream, announce_reached, (struct record_use){event, record});
    if (status) {
        (void)set_lock(event, F_OFD_SETLK, byte_of(record, F_UNLCK));
        return status;
    }
    pthread_mutex_lock(&event->lock);
    event->board->latest = event->own_latest = record;
    pthread_mutex_unlock(&event->lock);
    return hipSuccess;
}

uint64_t shared_event_foreign_record(struct shared_event *event) {
    if (!event) return 0;
    pthread_mutex_lock(&event->lock);
    uint64_t record = event->board->latest;
    if (record == event->own_latest) record = 0;
    pthread_mutex_unlock(&event->lock);
    return record;
}

static bool is_pending(const struct shared_event *event, uint64_t record) {
    if (event->board->reached[record % REACHED_SLOTS] == record) return false;
    struct flock byte = byte_of(record, F_RDLCK);
    return fcntl(event->locks, F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

hipError_t shared_event_wait(struct shared_event *event, uint64_t record, bool block) {
    while (is_pending(event, record)) {
        if (!block) return hipErrorNotReady;
        if (set_lock(event, F_OFD_SETLKW, byte_of(record, F_RDLCK)))
            (void)set_lock(event, F_OFD_SETLK, byte_of(record, F_UNLCK));
        else
            usleep(RETRY_MICROSECONDS);
    }
    devices_notify((struct notice){.kind = NOTICE_WORD_AWAITED});
    return event->board->reached[record % REACHED_SLOTS] >= record ? hipSuccess
                                                                   : hipErrorLaunchFailure;
}

static void hold_stream(void *argument) {
    struct record_use *use = argument;
    if (shared_event_wait(use->event, use->record, true))
        report_warning("a stream goes on without an event: the process that recorded it has died");
    end_use(use);
}

hipError_t shared_event_precede(struct shared_event *event, uint64_t record,
                                struct stream *stream) {
    return call_in_stream(stream, hold_stream, (struct record_use){event, record});
}
