/* The faulty blocks run once more, on the scalar engine. The blocks may read memory that their
 * first run has changed, and then do anything. So the replay happens in a copy of the process,
 * whose writes and output go nowhere and which an alarm ends. */
#include "hal/cpu/replay.h"

#include "hal/cpu/worker.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Less loses the thread's name where blocks are slow; more delays the report. */
enum { PATIENCE_SECONDS = 3 };

static void set_alarm(void) {
    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    (void)signal(SIGALRM, SIG_DFL);
    (void)sigprocmask(SIG_UNBLOCK, &alarm_only, NULL);
    alarm(PATIENCE_SECONDS);
}

/* Runs only these blocks, on the calling thread and no other, and reports nothing. */
static struct cpu_fault run_alone(struct cpu_device *device, const struct launch_command *command,
                                  struct cpu_block_range blocks) {
    struct cpu_launch launch;
    cpu_launch_plan(&launch, device, command);
    launch.job.next_item = blocks.first;
    launch.job.items = blocks.end;
    launch.job.alone = true;
    launch.job.reinforced = true;
    cpu_workers_run(&launch);
    return launch.fault;
}

static _Noreturn void replay(const struct cpu_launch *original, struct cpu_loaded_kernel *scalar,
                             struct cpu_fault *result) {
    set_alarm();
    close(STDOUT_FILENO);
    struct launch_command command = *original->command;
    command.kernel = (struct backend_kernel *)scalar;
    original->device->fault = hipSuccess;

    /* A vector may span several blocks of its claim, so the recorded block is only a guess. */
    const struct cpu_fault *fault = &original->fault;
    uint64_t likeliest =
        fault->block[0] +
        (command.grid[0] * (fault->block[1] + ((uint64_t)command.grid[1] * fault->block[2])));
    *result =
        run_alone(original->device, &command, (struct cpu_block_range){likeliest, likeliest + 1});
    if (result->kind == CPU_FAULT_NONE)
        *result = run_alone(original->device, &command, fault->claim);
    _exit(0);
}

static void replay_in_copy(struct cpu_launch *launch, struct cpu_loaded_kernel *scalar) {
    struct cpu_fault *result =
        mmap(NULL, sizeof *result, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (result == MAP_FAILED) return;
    /* Unlike fork, this runs none of the program's handlers and sends it no SIGCHLD. */
    pid_t copy = (pid_t)syscall(SYS_clone, 0, NULL, NULL, NULL, NULL);
    /* qemu-user makes no child without that signal. */
    if (copy < 0 && errno == EINVAL)
        copy = (pid_t)syscall(SYS_clone, SIGCHLD, NULL, NULL, NULL, NULL);
    if (copy == 0) replay(launch, scalar, result);
    while (copy > 0 && waitpid(copy, NULL, __WALL) < 0 && errno == EINTR) {
    }
    if (result->kind == launch->fault.kind && result->has_thread) launch->fault = *result;
    munmap(result, sizeof *result);
}

void cpu_replay_fault(struct cpu_launch *launch) {
    /* A debugger has shown the fault already, and would take the copy for a thread. */
    if (cpu_is_traced()) return;
    struct cpu_loaded_kernel *scalar = cpu_kernel_load_scalar(launch->kernel);
    if (!scalar) return;
    replay_in_copy(launch, scalar);
    cpu_kernel_unload(scalar);
}
