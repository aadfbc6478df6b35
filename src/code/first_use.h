/* Code for a kernel that a launch is waiting for. */
#ifndef ANYHIP_CODE_FIRST_USE_H
#define ANYHIP_CODE_FIRST_USE_H

#include "code/future.h"

/* As code_compile. While the compiler runs, idle cores compile the module's other kernels, and a
 * long wait is explained on a terminal.
 *
 * If `better` is not null and the compiler is slow, gives quick code for the scalar engine instead,
 * and in `*better` the future of what was asked for. */
enum code_status code_for_first_use(struct code_module *module, const char *kernel,
                                    const struct variant *variant, struct code *code,
                                    struct code_future **better);

#endif
