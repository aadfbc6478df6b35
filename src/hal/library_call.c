#include "hal/library_call.h"

#include "base/diagnostic.h"

void library_command_keep(struct library_command *copy, bool awaited) {
    library_call_retain(copy->call);
    if (!awaited) copy->outcome = NULL;
}

void library_call_report(const struct library_call *call, int status) {
    report_error("%s failed in its stream: %s", call->name, call->ops->status_name(status));
}

void library_command_run(const struct library_command *command, void *driver_stream) {
    int status = command->call->ops->run(command->call, driver_stream);
    if (command->outcome)
        *command->outcome = status;
    else if (status)
        library_call_report(command->call, status);
}
