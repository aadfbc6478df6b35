/* What the runtime keeps for each host thread. Only that thread touches it. */
#ifndef ANYHIP_RUNTIME_THREAD_H
#define ANYHIP_RUNTIME_THREAD_H

#include "base/array.h"
#include "base/text.h"
#include "runtime/device.h"
#include "runtime/launch.h"

struct thread_state {
    hipError_t last_error, previous_result;
    int device;
    bool device_chosen; /* by hipSetDevice or a context call */

    /* Call thread_clean_up_at_exit before filling any of these. */
    hipStream_t own_streams[MAX_DEVICES];
    ARRAY(struct launch_shape) configurations; /* a stack: an argument's code may launch too */
    struct text packed_arguments;              /* from hipSetupArgument */
    ARRAY(int) outer_devices;                  /* beneath the current context */
    bool will_clean_up;
};

extern _Thread_local struct thread_state this_thread;

void thread_clean_up_at_exit(void);

#endif
