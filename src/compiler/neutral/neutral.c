/* The passes that every target starts with, in order. neutral.h says what they leave. */
#include "compiler/neutral/neutral.h"

#include "compiler/front/passes.h"
#include "compiler/matrix/passes.h"
#include "compiler/neutral/passes.h"

static const struct pass passes[] = {
    {"short_pointers", front_short_pointers}, /* needs the address spaces */
    {"flatten", front_flatten},               /* before anything that optimises */
    {"shared_tables", neutral_shared_tables},
    {"printf", front_printf},         /* needs clang's code as it was emitted */
    {"variadics", neutral_variadics}, /* would take printf for one of them */
    {"assembly", front_assembly},     /* calls builtins */
    {"named_barriers", front_named_barriers},
    {"exits", front_exits},
    {"buffers", front_buffers},
    {"c_math", front_c_math},
    {"inactive_lanes", front_inactive_lanes}, /* must still see the builtins */
    {"amd_matrices", matrix_read_amd},        /* assembly may call them */
    {"ptx_matrices", matrix_read_ptx},
    {"builtins", front_builtins},               /* the library is flat too */
    {"attributes", neutral_attributes},         /* also of what the library brought */
    {"subnormal_mode", neutral_subnormal_mode}, /* also for what the library brought */
    {"weak", neutral_weak},                     /* the library may have defined them */
    {"unsupported", neutral_unsupported},       /* needs everything that can be defined to be so */
    {"prune", neutral_prune},
    {"arithmetic", neutral_arithmetic},
};

const struct pass_table neutral_passes = PASS_TABLE(passes);
