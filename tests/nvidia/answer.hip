/* A code object for the tests that load one. Its kernels' names mean something to
 * simulated_driver.c. */
#define KERNEL extern "C" __attribute__((global)) void

__attribute__((constant)) int answer = 42;

KERNEL store_answer(int *out) { *out = answer; }
KERNEL waiter(int * /* flag */) {}
KERNEL releaser(int * /* flag */) {}
KERNEL faulter(int * /* unused */) {}
KERNEL bystander(int * /* unused */) {}
