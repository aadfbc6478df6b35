#include "runtime/thread.h"

#include "runtime/stream.h"

_Thread_local struct thread_state this_thread;

static pthread_key_t clean_up_key;

static void clean_up(void *argument) {
    struct thread_state *thread = argument;
    for (size_t i = 0; i < MAX_DEVICES; i++) {
        if (!thread->own_streams[i]) continue;
        SCOPED struct stream *stream = NULL;
        if (stream_acquire(thread->own_streams[i], &stream) == hipSuccess) stream_close(stream);
        thread->own_streams[i] = NULL;
    }
    ARRAY_FREE(&thread->configurations);
    ARRAY_FREE(&thread->outer_devices);
    text_free(&thread->packed_arguments);
    thread->will_clean_up = false; /* a later destructor may call HIP again */
}

static void create_key(void) {
    if (pthread_key_create(&clean_up_key, clean_up) != 0) out_of_memory();
}

void thread_clean_up_at_exit(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (this_thread.will_clean_up) return;
    pthread_once(&once, create_key);
    this_thread.will_clean_up = pthread_setspecific(clean_up_key, &this_thread) == 0;
}
