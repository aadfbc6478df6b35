/* Helps with two uses of memory that the caches serve badly.
 *
 *     y[i] = v    becomes    a store past the cache, if y is large and the row is aligned
 *     v = x[i]    becomes    prefetch x[i + 3 * step];  v = x[i]
 *
 * The first saves reading each line before it is written. The second is for a loop that strides
 * over the grid one block at a time, since the CPU's prefetcher follows no stride that long, and
 * for a kernel that computes so long that the next gang's loads would start late. */
#include "base/processor.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/widen/widen.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

/* Below the first, an output is likely to be read from the cache by the next kernel. A server's
 * cache is shared with many cores and is hardly quicker than memory, so it counts up to the second.
 */
enum { SMALLEST_STREAM_BYTES = 8 << 20, LARGEST_CACHED_BYTES = 16 << 20 };

/* Fewer arrive late; more are evicted first, since such strides use few sets of the cache. */
enum { TURNS_AHEAD = 3 };

/* The same for what later gangs will load. */
enum { BYTES_AHEAD = 1024 };

/* In vector instructions. In a shorter kernel the CPU reaches the next gang's loads by itself, and
 * prefetches only take their place in its queues. */
enum { LONG_KERNEL = 40 };

/* The same for a loop. Below this its loads set the pace, and are often from the cache. */
enum { WORK_PER_LOAD = 8 };

/* With more arrays, the lines that are fetched ahead crowd out those in use. */
enum { MAX_PREFETCHED = 48 };

static uint64_t stream_bytes(void) {
    static uint64_t half;
    if (!half) half = processor_cache_bytes() / 2;
    if (half > LARGEST_CACHED_BYTES) return LARGEST_CACHED_BYTES;
    return half > SMALLEST_STREAM_BYTES ? half : SMALLEST_STREAM_BYTES;
}

static const struct cfg_loop *loop_of(const struct widener *w, LLVMValueRef instruction) {
    return cfg_block_of(&w->shapes.cfg, instruction)->loop;
}

static bool yields(const struct cfg_loop *loop) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(loop->last->ref); at;
         at = LLVMGetNextInstruction(at))
        if (placeholder_of_call(at) == PLACEHOLDER_YIELD) return true;
    return false;
}

/* Whether another block may take the instruction as a sign that earlier stores are done. Stores
 * past the cache would not be ordered with it. */
static bool may_signal(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    if (callee)
        return !LLVMIsDeclaration(callee) &&
               !LLVMIsAUnreachableInst(LLVMGetNextInstruction(instruction));
    if (LLVMIsAFenceInst(instruction)) return !LLVMIsAtomicSingleThread(instruction);
    int operand = address_operand(instruction);
    return operand >= 0 && !is_plain_access(instruction) &&
           !is_local_pointer(LLVMGetOperand(instruction, operand));
}

static void note_store(struct widener *w, LLVMValueRef store, struct map *uses) {
    const struct cfg_loop *loop = loop_of(w, store);
    struct terms terms = terms_of_access(store);
    if (!LLVMIsAArgument(terms.root) || map_get(uses, terms.root) ||
        shape_of(&w->shapes, LLVMGetOperand(store, 1)).stride == 0 ||
        (loop && (loop->parent || !yields(loop))))
        return;
    map_put(&w->streamable, store, terms.root);
}

static bool is_vector_work(const struct widener *w, LLVMValueRef instruction) {
    return !LLVMIsATerminatorInst(instruction) &&
           shape_of(&w->shapes, instruction).kind == SHAPE_VARYING;
}

void streams_prepare(struct widener *w) {
    struct values instructions = ir_instructions(w->unit, w->unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        w->vector_work += is_vector_work(w, instruction);
    }
    VALUES_FOR_EACH (instruction, instructions) {
        if (may_signal(instruction)) return;
    }
    struct map read = {0};
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsALoadInst(instruction))
            map_put(&read, terms_of_access(instruction).root, instruction);
    }
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAStoreInst(instruction)) note_store(w, instruction, &read);
    }
    map_free(&read);
}

/* What a thread writes in the store's block, which stands for all that it writes. */
static uint64_t bytes_per_thread(const struct widener *w, LLVMValueRef store) {
    uint64_t bytes = 0;
    for (LLVMValueRef at = LLVMGetFirstInstruction(LLVMGetInstructionParent(store)); at;
         at = LLVMGetNextInstruction(at))
        if (map_get(&w->streamable, at)) bytes += stored_bytes(w->unit, accessed_type(at));
    return bytes;
}

static LLVMValueRef launch_threads(struct widener *w) {
    struct unit *unit = w->unit;
    LLVMValueRef threads = ir_integer(unit->i64, 1);
    for (unsigned i = 0; i < 3; i++) {
        LLVMValueRef dimension = ir_integer(unit->i32, i);
        LLVMValueRef block = unit->variant.block[i]
                                 ? ir_integer(unit->i32, unit->variant.block[i])
                                 : operation_call(unit, OP_BLOCK_DIM, &dimension);
        LLVMValueRef factors[] = {block, operation_call(unit, OP_GRID_DIM, &dimension)};
        for (unsigned j = 0; j < 2; j++)
            threads = LLVMBuildMul(w->builder, threads,
                                   LLVMBuildZExt(w->builder, factors[j], unit->i64, ""), "");
    }
    return threads;
}

/* A loop's length is not known, so there the part of the array beyond the limit is streamed. */
LLVMValueRef streaming_condition(struct widener *w, LLVMValueRef store, LLVMValueRef address) {
    LLVMValueRef array = map_get(&w->streamable, store);
    if (!array) return NULL;
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef i64 = w->unit->i64;
    address = LLVMBuildPtrToInt(builder, address, i64, "");
    LLVMValueRef amount =
        loop_of(w, store)
            ? LLVMBuildSub(builder, address, LLVMBuildPtrToInt(builder, array, i64, ""), "")
            : LLVMBuildMul(builder, launch_threads(w), ir_integer(i64, bytes_per_thread(w, store)),
                           "");
    LLVMValueRef large =
        LLVMBuildICmp(builder, LLVMIntSGE, amount, ir_integer(i64, stream_bytes()), "");
    LLVMValueRef within_line =
        LLVMBuildAnd(builder, address, ir_integer(i64, CACHE_LINE_BYTES - 1), "");
    return both(w, large, LLVMBuildIsNull(builder, within_line, ""));
}

void make_streaming(struct widener *w, LLVMValueRef vector_store) {
    LLVMMetadataRef one = LLVMValueAsMetadata(ir_integer(w->unit->i32, 1));
    ir_set_metadata(w->unit, vector_store, "nontemporal",
                    LLVMMDNodeInContext2(w->unit->context, &one, 1));
}

static void prefetch(struct widener *w, LLVMValueRef start, uint64_t ahead, uint64_t bytes) {
    struct unit *unit = w->unit;
    for (uint64_t at = ahead; at < ahead + bytes; at += CACHE_LINE_BYTES) {
        LLVMValueRef offset = ir_integer(unit->i64, at);
        LLVMValueRef arguments[] = {LLVMBuildGEP2(w->builder, unit->i8, start, &offset, 1, ""),
                                    ir_integer(unit->i32, 0), ir_integer(unit->i32, 3),
                                    ir_integer(unit->i32, 1)};
        ir_call_intrinsic(unit, "llvm.prefetch", &unit->ptr, 1, arguments, 4);
    }
}

void prefetch_later_turn(struct widener *w, LLVMValueRef load) {
    struct unit *unit = w->unit;
    const struct cfg_loop *loop = loop_of(w, load);
    if (!loop || !yields(loop) || w->shapes.layout.group_blocks > 1) return;
    LLVMValueRef pointer = LLVMGetOperand(load, 0), step;
    struct terms terms = terms_of(pointer);
    const struct term *counter = terms_find_counter(&w->shapes.cfg, loop, &terms, &step);
    if (!counter || !is_uniform(&w->shapes, step)) return;
    LLVMValueRef ahead = LLVMBuildIntCast2(w->builder, base_of(w, step, 0), unit->i64, true, "");
    ahead =
        LLVMBuildMul(w->builder, ahead, ir_integer(unit->i64, counter->scale * TURNS_AHEAD), "");
    LLVMValueRef start = LLVMBuildGEP2(w->builder, unit->i8, base_of(w, pointer, 0), &ahead, 1, "");
    prefetch(w, start, 0, w->row_length * stored_bytes(unit, LLVMTypeOf(load)));
}

static bool is_prefetched(const struct widener *w, LLVMValueRef load) {
    struct terms terms = terms_of_access(load);
    VALUES_FOR_EACH (earlier, w->prefetched) {
        struct terms other = terms_of_access(earlier);
        if (LLVMGetInstructionParent(earlier) == LLVMGetInstructionParent(load) &&
            terms_differ_by_constant(&terms, &other) &&
            llabs((int64_t)(terms.constant - other.constant)) < BYTES_AHEAD)
            return true;
    }
    return false;
}

/* Whether each turn loads from another row, and does enough with that to hide a prefetch. */
static bool works_down_column(const struct widener *w, const struct cfg_loop *loop,
                              LLVMValueRef load) {
    struct terms terms = terms_of_wrapping_access(load);
    LLVMValueRef step;
    int64_t number;
    const struct term *counter = terms_find_counter(&w->shapes.cfg, loop, &terms, &step);
    if (counter && constant_of(step, &number) && number * counter->scale <= BYTES_AHEAD)
        return false;
    unsigned work = 0, loads = 0;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(w->shapes.cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at)) {
            work += is_vector_work(w, at);
            loads += is_vector_work(w, at) && LLVMIsALoadInst(at);
        }
    return !loop->parent && work >= WORK_PER_LOAD * loads;
}

/* The next gang must go on in memory where this one ends. Those of a tile go down its rows. */
static bool gains_from_prefetch(const struct widener *w, LLVMValueRef load) {
    const struct gang_layout *layout = &w->shapes.layout;
    const uint32_t *block = w->unit->variant.block;
    const struct cfg_loop *loop = loop_of(w, load);
    if (w->vector_work < LONG_KERNEL ||
        (layout->order == ORDER_BY_BLOCK && block[1] * block[2] != 1))
        return false;
    return !loop || (yields(loop) ? layout->group_blocks > 1 : works_down_column(w, loop, load));
}

void prefetch_later_gang(struct widener *w, LLVMValueRef load) {
    LLVMValueRef pointer = LLVMGetOperand(load, 0);
    struct shape shape = shape_of(&w->shapes, pointer);
    if (shape.kind != SHAPE_LINEAR || shape.stride <= 0 || shape.stride > CACHE_LINE_BYTES ||
        is_local_pointer(pointer) || w->prefetched.count >= MAX_PREFETCHED ||
        !gains_from_prefetch(w, load) || is_prefetched(w, load))
        return;
    values_push(w->unit, &w->prefetched, load);
    uint64_t bytes = w->row_length * shape.stride;
    for (unsigned row = 0; row < (shape.rows_differ ? w->rows : 1); row++)
        prefetch(w, base_of(w, pointer, row), bytes > BYTES_AHEAD ? bytes : BYTES_AHEAD, bytes);
}
