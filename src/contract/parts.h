/* Finds the software in parts.def, and says how to install it. */
#ifndef ANYHIP_CONTRACT_PARTS_H
#define ANYHIP_CONTRACT_PARTS_H

#include "base/path.h"

enum part {
#define PART(name, ...) PART_##name,
#include "contract/parts.def"
#undef PART
};

struct part_facts {
    const char *title, *purpose;
    const char *apt, *dnf, *conda, *pypi;
    const char *files[3]; /* ends with null */
};

const struct part_facts *part_facts(enum part part);

/* Looks for one of the part's files in the installation and among the packages beside it. `folder`
 * is "lib" or "nvvm/libdevice". */
bool part_find_near(enum part part, const char *folder, struct path *found);

/* Gives clang++, or else the first of the tools that is missing. */
bool part_find_llvm(struct path *found);

/* The C++ library's headers, if they are in one of the usual places that clang searches. */
bool part_find_cxx_headers(struct path *found);

/* The linker of kernels. GNU ld comes first, as lld takes longer to start than ld to finish. */
bool part_find_linker(struct path *found);

/* A clause with the command that suits this installation, such as "run: sudo apt install gdb". */
struct part_advice {
    char text[PATH_MAX + 128];
};
struct part_advice part_advice(enum part part);

#endif
