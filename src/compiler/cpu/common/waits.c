/* Tells which loops wait for another thread, and slows down the waits that can give up.
 *
 * A loop waits if it watches memory that other threads write. The answer is yes when in doubt: only
 * a loop of a fixed number of turns that never looks at one place twice is sure not to wait.
 *
 *     for (i = 0; i < n; i++) sum += v[i];                never
 *     for (i = 0; i < n; i++) if (v[i % 4]) break;        perhaps
 *     while (!v[0]) {}                                    likely        (v is volatile)
 *
 * A CPU uses up a limit of tries much sooner than a GPU, so the passes simd-waits and scalar-waits
 * add a doze after every CPU_TRIES_PER_DOZE turns:
 *
 *     while (!v[0] && ++i < n) {}    becomes    while (!v[0] && ++i < n) if (that many) doze; */
#include "compiler/cpu/common/waits.h"

#include "compiler/cpu/common/retries.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/footprints.h"
#include "compiler/warp/interaction.h"
#include "contract/cpu_abi.h"

struct loop_survey {
    const struct cfg *cfg;
    const struct cfg_loop *loop;
};

/* What a value of the loop is computed from. */
enum value_source {
    FROM_COUNTER = 1, /* a value that each turn hands to the next */
    FROM_CLOCK = 2,
    FROM_DATA = 4, /* memory, a call, or the path that a lane has taken */
};

static bool changes_in_loop(const struct loop_survey *survey, LLVMValueRef value) {
    const struct cfg_block *block = cfg_block_of(survey->cfg, value);
    enum operation operation = operation_of_call(value);
    return block && cfg_loop_contains(survey->loop, block) &&
           (operation == OP_NONE || operation_kind(operation) != OP_KIND_QUERY);
}

static unsigned own_source(const struct loop_survey *survey, LLVMValueRef value) {
    enum operation operation = operation_of_call(value);
    if (operation == OP_CLOCK || operation == OP_WALL_CLOCK) return FROM_CLOCK;
    if (LLVMIsAPHINode(value))
        return cfg_block_of(survey->cfg, value) == survey->loop->header ? FROM_COUNTER : FROM_DATA;
    return ir_address_of(value) || LLVMIsACallInst(value) ? FROM_DATA : 0;
}

static unsigned sources_of(struct unit *unit, const struct loop_survey *survey,
                           LLVMValueRef value) {
    unsigned sources = 0;
    struct map seen = {0};
    struct values pending = {0};
    values_push(unit, &pending, value);
    while (pending.count > 0) {
        value = pending.items[--pending.count];
        if (!changes_in_loop(survey, value) || map_get(&seen, value)) continue;
        map_put(&seen, value, value);
        sources |= own_source(survey, value);
        for (int i = 0; i < LLVMGetNumOperands(value) && !ir_address_of(value); i++)
            values_push(unit, &pending, LLVMGetOperand(value, i));
    }
    map_free(&seen);
    return sources;
}

struct loop_exits {
    unsigned sources; /* of all their conditions */
    bool counted;     /* each turn passes a test that ends the loop whatever other threads do */
};

static struct loop_exits exits_of(struct unit *unit, const struct loop_survey *survey) {
    const struct cfg_loop *loop = survey->loop;
    struct loop_exits exits = {0};
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) {
        const struct cfg_block *block = survey->cfg->blocks[i];
        if (block->successor_count != 2 || (cfg_loop_contains(loop, block->successors[0]) &&
                                            cfg_loop_contains(loop, block->successors[1])))
            continue;
        LLVMValueRef condition = LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref));
        unsigned sources = sources_of(unit, survey, condition);
        exits.sources |= sources;
        exits.counted |= sources == FROM_COUNTER && cfg_dominates(block, loop->last);
    }
    return exits;
}

/* The phi of the loop's header with which the value rises or falls, if any. */
static LLVMValueRef followed_phi(const struct loop_survey *survey, LLVMValueRef value) {
    if (!changes_in_loop(survey, value)) return NULL;
    switch (LLVMGetInstructionOpcode(value)) {
    case LLVMPHI: return cfg_block_of(survey->cfg, value) == survey->loop->header ? value : NULL;
    case LLVMSExt:
    case LLVMZExt:
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMShl:
    case LLVMGetElementPtr:
        for (int i = 0; i < LLVMGetNumOperands(value); i++)
            if (changes_in_loop(survey, LLVMGetOperand(value, i)))
                return followed_phi(survey, LLVMGetOperand(value, i));
        return NULL;
    default: return NULL;
    }
}

/* Whether the value follows a counter, and never comes round as `i % 4` or swapped pointers do. */
static bool moves_on(const struct loop_survey *survey, LLVMValueRef value) {
    LLVMValueRef phi = followed_phi(survey, value);
    for (unsigned i = 0; phi && i < LLVMCountIncoming(phi); i++)
        if (LLVMGetIncomingBlock(phi, i) == survey->loop->last->ref)
            return followed_phi(survey, LLVMGetIncomingValue(phi, i)) == phi;
    return false;
}

/* Such as atomicAdd(&count, 1), which claims something and waits for nobody. */
static bool takes_ticket(LLVMValueRef instruction) {
    if (!LLVMIsAAtomicRMWInst(instruction) || LLVMIsNull(LLVMGetOperand(instruction, 1)))
        return false;
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(instruction);
    return operation == LLVMAtomicRMWBinOpAdd || operation == LLVMAtomicRMWBinOpSub ||
           operation == LLVMAtomicRMWBinOpFAdd || operation == LLVMAtomicRMWBinOpUIncWrap ||
           operation == LLVMAtomicRMWBinOpUDecWrap;
}

struct loop_body {
    bool observes;    /* has an atomic or volatile read, or a pause */
    bool fences;      /* a fence makes plain loads read memory anew */
    bool looks_again; /* observes a place that an earlier turn has */
    bool loads_again; /* the same with a plain load */
    bool joins_warp;
    bool works; /* writes something besides what it observes */
};

static struct loop_body body_of(const struct loop_survey *survey) {
    struct loop_body body = {0};
    for (unsigned i = survey->loop->header->index; i <= survey->loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(survey->cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at)) {
            bool observes = observes_others(at);
            body.observes |= observes;
            body.fences |=
                is_own_fence(at) || (LLVMIsAFenceInst(at) && !LLVMIsAtomicSingleThread(at));
            body.looks_again |= observes && ir_address_of(at) && !takes_ticket(at) &&
                                !moves_on(survey, ir_address_of(at));
            body.loads_again |=
                LLVMIsALoadInst(at) && is_public_access(at) && !moves_on(survey, ir_address_of(at));
            body.joins_warp |= is_warp_operation(at);
            body.works |= is_public_access(at) && !LLVMIsALoadInst(at) && !observes;
        }
    return body;
}

enum wait_likelihood wait_of_loop(struct unit *unit, const struct cfg *cfg,
                                  const struct cfg_loop *loop) {
    struct loop_survey survey = {cfg, loop};
    struct loop_body body = body_of(&survey);
    if (!body.observes && !body.fences) return WAIT_NEVER;
    struct loop_exits exits = exits_of(unit, &survey);
    if (!exits.counted) return body.observes || !body.works ? WAIT_LIKELY : WAIT_PERHAPS;
    /* With a fixed number of turns, __syncwarp's fence is there for the warp's own lanes. */
    bool looks_again = body.looks_again || (body.fences && body.loads_again && !body.joins_warp);
    return exits.sources != FROM_COUNTER || looks_again ? WAIT_PERHAPS : WAIT_NEVER;
}

bool wait_is_evident(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop) {
    struct loop_survey survey = {cfg, loop};
    return body_of(&survey).looks_again && (exits_of(unit, &survey).sources & FROM_DATA);
}

bool waits_in_function(struct unit *unit, LLVMValueRef function) {
    bool waits = false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    for (unsigned i = 0; i < cfg.count && !waits; i++)
        waits = cfg_is_header(cfg.blocks[i]) &&
                wait_of_loop(unit, &cfg, cfg.blocks[i]->loop) != WAIT_NEVER;
    cfg_free(&cfg);
    return waits;
}

/* Whether all that the loop does is to look, again and again, at what others may write. */
static bool only_watches(const struct loop_survey *survey, const struct footprints *footprints) {
    bool watches = false;
    for (unsigned i = survey->loop->header->index; i <= survey->loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(survey->cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at)) {
            struct footprint footprint = footprint_of(footprints, at);
            if (takes_ticket(at) || (!footprint.observes && writes_among(footprint.makes)))
                return false;
            if (LLVMIsALoadInst(at) && moves_on(survey, ir_address_of(at))) return false;
            watches |= footprint.observes;
        }
    return watches;
}

/* Whether the loop ends on a counter or a clock as well as on data. Unoptimised code keeps its
 * counters in memory, so any wait there may have one. */
static bool may_give_up(struct unit *unit, const struct loop_survey *survey) {
    unsigned sources = exits_of(unit, survey).sources;
    return unit->options.debug || ((sources & FROM_DATA) && sources != FROM_DATA);
}

static bool slow_down_function(struct unit *unit, const struct footprints *footprints,
                               LLVMValueRef function) {
    if (!cfg_make_natural(unit, function)) return false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    bool *slowed = unit_alloc(unit, cfg.count, sizeof *slowed);
    for (unsigned i = 0; i < cfg.count; i++) {
        struct loop_survey survey = {&cfg, cfg.blocks[i]->loop};
        slowed[i] = cfg_is_header(cfg.blocks[i]) && only_watches(&survey, footprints) &&
                    may_give_up(unit, &survey) && !retried_swap(&cfg, survey.loop);
    }
    for (unsigned i = 0; i < cfg.count; i++) {
        if (!slowed[i]) continue;
        LLVMValueRef tries = cfg_position_every(unit, cfg.blocks[i]->loop, CPU_TRIES_PER_DOZE);
        operation_call(unit, OP_DOZE, &tries);
    }
    cfg_free(&cfg);
    return true;
}

bool waits_slow_down(struct unit *unit) {
    if (unit->variant.check) return true;
    struct footprints footprints;
    footprints_find(unit, &footprints);
    bool sound = true;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (footprint_of(&footprints, function).observes)
            sound = sound && slow_down_function(unit, &footprints, function);
    }
    footprints_free(&footprints);
    return sound;
}
