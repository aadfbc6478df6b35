/* What a kernel can reach. A call through a pointer reaches every function of that type whose
 * address the module takes. */
#ifndef ANYHIP_COMPILER_IR_REACH_H
#define ANYHIP_COMPILER_IR_REACH_H

#include "base/map.h"
#include "compiler/ir/ir.h"

/* Remembers what each function uses, so the module must not change while it lives. */
struct reach_graph {
    struct unit *unit;
    struct values callable; /* the functions whose address is taken */
    struct map summaries;
};

struct reach {
    struct values functions; /* the kernel first; declarations too */
    struct values variables; /* that those functions name */
    uint64_t private_bytes;
    bool calls_indirectly;
};

void reach_graph_init(struct reach_graph *graph, struct unit *unit);
void reach_graph_destroy(struct reach_graph *graph);
struct reach reach_from(struct reach_graph *graph, LLVMValueRef kernel);

bool reach_is_callable(LLVMValueRef function);

#endif
