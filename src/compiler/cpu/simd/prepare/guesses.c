/* Guesses that an index is still linear after lanes have taken different paths.
 *
 *     i = t;  if (c) i += n;  a[i]    becomes    ...  j = guess(i, stride 1);  a[j]
 *
 * The guess is checked once, on the vector, and holds where the lanes did take one path. Needs
 * numbered lanes, and keeps loops simplified. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"

/* In instructions, of the searches from a phi to its sources and to its addresses. */
enum { MAX_VISITED = 32 };

/* Each costs a check, and a fall-back for each access. More make a kernel slow to compile. */
enum { MAX_GUESSES = 16 };

struct stride_search {
    const struct shapes *shapes;
    LLVMValueRef visited[MAX_VISITED];
    unsigned count;
    int64_t stride; /* of the sources that have one */
};

/* False if the value has been seen before, or too many have. */
static bool visit(struct stride_search *search, LLVMValueRef value) {
    for (unsigned i = 0; i < search->count; i++)
        if (search->visited[i] == value) return false;
    if (search->count == MAX_VISITED) return false;
    search->visited[search->count++] = value;
    return true;
}

static bool has_no_stride(const struct shapes *shapes, LLVMValueRef value) {
    struct shape shape = shape_of(shapes, value);
    return shape.kind == SHAPE_LINEAR && shape.stride == 0;
}

/* Whether the value is one of several linear ones of the same stride, or none, plus an offset. */
static bool has_linear_sources(struct stride_search *search, LLVMValueRef value) {
    struct shape shape = shape_of(search->shapes, value);
    if (shape.kind == SHAPE_LINEAR) {
        if (search->stride == 0) search->stride = shape.stride;
        return shape.stride == 0 || shape.stride == search->stride;
    }
    if (!visit(search, value)) return search->count < MAX_VISITED;
    if (is_addition(value) || opcode_of(value) == LLVMSub) {
        LLVMValueRef a = LLVMGetOperand(value, 0), b = LLVMGetOperand(value, 1);
        if (has_no_stride(search->shapes, b)) return has_linear_sources(search, a);
        return is_addition(value) && has_no_stride(search->shapes, a) &&
               has_linear_sources(search, b);
    }
    if (!LLVMIsAPHINode(value) && !LLVMIsASelectInst(value)) return false;
    for (int i = LLVMIsASelectInst(value) != NULL; i < LLVMGetNumOperands(value); i++)
        if (!has_linear_sources(search, LLVMGetOperand(value, i))) return false;
    return true;
}

static bool forms_address(struct stride_search *search, LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_address_of(user) == value) return true;
        bool passes_on =
            LLVMIsABinaryOperator(user) || LLVMIsACastInst(user) || LLVMIsAGetElementPtrInst(user);
        if (passes_on && visit(search, user) && forms_address(search, user)) return true;
    }
    return false;
}

/* The stride to guess, or 0. */
static int64_t likely_stride(const struct shapes *shapes, LLVMValueRef phi) {
    LLVMTypeRef type = LLVMTypeOf(phi);
    if ((type != shapes->unit->i32 && type != shapes->unit->i64) ||
        shape_of(shapes, phi).kind != SHAPE_VARYING)
        return 0;
    struct stride_search sources = {.shapes = shapes}, uses = {.shapes = shapes};
    bool promising = has_linear_sources(&sources, phi) && sources.stride > 0 &&
                     sources.stride <= FETCH_BYTES && forms_address(&uses, phi);
    return promising ? sources.stride : 0;
}

bool simd_guess_after_joins(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    struct values instructions = ir_instructions(unit, unit->kernel);
    LLVMValueRef phis[MAX_GUESSES];
    int64_t strides[MAX_GUESSES];
    unsigned count = 0;
    VALUES_FOR_EACH (phi, instructions) {
        if (count == MAX_GUESSES || !LLVMIsAPHINode(phi)) continue;
        phis[count] = phi;
        strides[count] = likely_stride(&shapes, phi);
        count += strides[count] != 0;
    }
    shapes_free(&shapes);
    for (unsigned i = 0; i < count; i++) {
        ir_position_after_phis(unit, LLVMGetInstructionParent(phis[i]));
        LLVMValueRef guess = placeholder_guess(unit, phis[i], strides[i]);
        LLVMReplaceAllUsesWith(phis[i], guess);
        LLVMSetOperand(guess, 0, phis[i]);
    }
    return true;
}
