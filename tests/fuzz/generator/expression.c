/* Expressions. None has a side effect, so their order of evaluation does not matter. Arithmetic
 * that may overflow is unsigned. */
#include "fuzz/generator/grammar.h"

enum type random_integer_type(struct generator *generator, struct scope scope) {
    if (has(scope, ALL_WIDTHS) && chance(generator, 60))
        return (enum type)below(generator, I64 + 1);
    return chance(generator, 60) ? U32 : I32;
}

/* A float only where one is wanted: its conversion to an integer needs a guard. */
static void write_variable(struct generator *generator, struct scope scope) {
    unsigned variable = below(generator, generator->function.variable_count);
    if (generator->function.variables[variable] >= F32 && scope.type < F32) variable = 0;
    put(generator, "v%u", variable);
}

static void write_counter(struct generator *generator, struct scope scope) {
    if (scope.outer_counter && chance(generator, 30)) scope.counter = scope.outer_counter;
    expand(generator, scope, "$n");
}

static const struct rule integer_leaves[] = {
    {14, VARYING, .write = write_variable},
    {8, VARYING, .pattern = "${tid,tid,gid,gid,tx,ty,tz,__lane_id(),tid / 32}"},
    {2, VARYING, .pattern = "hash"},
    {5, IN_LOOP, .write = write_counter},
    {4, 0, .pattern = "${u0,u1}"},
    {4, 0, .pattern = "${p0,p1,few,few,bid,blockIdx.x,threads,total}"},
    {3, 0, .pattern = "$(0,9)"},
    {1, 0, .pattern = "${-1,127,128,255,32768,0x7fffffff,0x80000000,0xfffffff0,1ULL << 63}"},
    {3, VARYING | POINTERS, .pattern = "*p"},
    {4, VARYING | GRID_STRIDE, .pattern = "${item,in->words[item],out->strided[item]}"},
    {2, VARYING | ARRAYS, .pattern = "array[$(0,4)]"},
    {3, VARYING | RECORDS, .pattern = "one.${tag,half,words[1],wide}"},
    {3, VARYING | VECTORS, .pattern = "${quad,lanes}.${x,y,z,w}"},
    {3, SHARED_READ, .pattern = "${broadcast,shared[0],shared_sums[1]}"},
};

static const struct rule integer_operations[] = {
    {16, 0, .pattern = "$w ${+,+,-,*,^,&,|} $w"},
    {2, 0, .pattern = "${~,-}$w"},
    {3, 0, .pattern = "$w ${*,+,<<} $(1,7)"},
    {2, 0, .pattern = "$e ${>>,/,%} $(1,7)"},
    {1, 0, .pattern = "$w ${<<,>>} ($i & 31)"},
    {1, 0, .pattern = "shifted($e, $i % 80)"},
    {2, 0, .pattern = "${quotient,modulo}($e, $e)"},
    {1, 0, .pattern = "${quotient,modulo}($e, $T($i % 4 - 1))"},
    {2, 0, .pattern = "${least,greatest}($e, $e)"},
    {3, 0, .pattern = "$c ? $e : $e"},
    {1, 0, .pattern = "$c"},
    {2, 0, .pattern = "$x"},
    {1, 0, .pattern = "i16($x) ${*,+,-} i16($x)"},
    {1, 0, .pattern = "${small_cube,leading_zeros,__builtin_popcount,__builtin_bswap32}($i)"},
    {5, 0, .pattern = "in->words[$j]"},
    {1, 0, .pattern = "constant_table[$i & 7] + device_table[$i % 5]"},
    {2, 0, .pattern = "in->${bytes,words}[${0,few,bid * 3} + ($i & ${7,15,63,255})]"},
    {2, 0, .pattern = "neighbours(&in->${bytes,halves}[$j / $(1,2)])"},
    {3, ALL_WIDTHS, .pattern = "in->${bytes,halves,wides}[$j]"},
    {2, FLOATS, .pattern = "${truncated,truncated_wide,bits_of}($f)"},
    {1, FLOATS | ALL_WIDTHS, .pattern = "${truncated,bits_of}($d)"},
    {2, RECORDS, .pattern = "in->records[$i % 2048].${flag,half,words[2],wide}"},
    {2, VARYING | RECORDS, .pattern = "in->records[gid].words[$i % 3]"},
    {4, VARYING | RECORDS, .pattern = "several[$i % 3].${tag,half,words[0],wide}"},
    {6, VARYING | ARRAYS, .pattern = "array[$i % 5]"},
    {2, VARYING | ARRAYS, .pattern = "grid[$i & 1][$i % 3]"},
    {1, VARYING | ARRAYS, .pattern = "((u8 *)array)[$i % sizeof array]"},
    {2, VARYING | VECTORS, .pattern = "lanes[$i & 3]"},
    {2, VARYING | WRAPPING, .pattern = "in->words[u16(${tid,gid} + $(65480,65535))]"},
    {4, VARYING | WRAPPING,
     .pattern = "load_${after,before}_wrap(in->words, ${tid,gid,tx} - ${few,3,17})"},
    {1, VARYING | WRAPPING, .pattern = "load_after_wrap(in->words, ${few,5,20} - ${tid,2 * tid})"},
    {2, VARYING | WRAPPING,
     .pattern = "load_after_signed_wrap(in->words, ${tid,gid} + 0x80000000 - ${few,5})"},
    {1, VARYING | WRAPPING, .pattern = "(${u64,i64}(${u32,i32}(tid - ${few,9})) + p1) >> $(0,33)"},
    {1, VARYING | IN_KERNEL, .pattern = "load_if(gid > count + total, nowhere)"},
    {1, VARYING | IN_KERNEL, .pattern = "load_if(tid < few, tid < few ? &in->words[$j] : nowhere)"},
    {2, VARYING | IN_KERNEL, .pattern = "$r"},
    {6, VARYING | SHARED_WRITE, .pattern = "$h"},
    {10, SHARED_READ, .pattern = "shared[$i % ${threads,1024}]"},
    {10, VARYING | SHARED_READ,
     .pattern = "shared[${tid,threads - 1 - tid,tid ^ 5,tid / 2,ty,tx * blockDim.y + ty}]"},
    {4, SHARED_READ, .pattern = "shared_sums[$i & 7]"},
};

static const struct rule float_leaves[] = {
    {8, VARYING, .write = write_variable},
    {2, VARYING, .pattern = "${tid,in->floats[gid]}"},
    {2, VARYING | VECTORS, .pattern = "${pair,triple}.${x,y}"},
    {2, 0, .pattern = "${few,u0,in->floats[few]}"},
    {2, 0, .pattern = "${0.5,-3.25,0.1,1e10,0.0,-0.0,1e-40}"},
};

static const struct rule float_operations[] = {
    {10, 0, .pattern = "$e ${+,-,*,/} $e"},
    {3, 0, .pattern = "$e * $e + $e"},
    {2, 0, .pattern = "$c ? $e : -$e"},
    {1, 0, .pattern = "${least,greatest}($e, $e)"},
    /* Adding zero hides which of the two zeros was chosen. */
    {1, 0, .pattern = "__builtin_${fminf,fmaxf}($f, $f) + 0.0F"},
    {2, 0, .pattern = "__builtin_${fabsf,sqrtf,floorf,rintf,truncf}($f)"},
    {1, 0, .pattern = "__builtin_fmaf($f, $f, $f)"},
    {3, 0, .pattern = "$x"},
    {3, 0, .pattern = "in->floats[$j]"},
    {2, ALL_WIDTHS, .pattern = "in->doubles[$j]"},
    {2, ALL_WIDTHS, .pattern = "$d"},
    {3, INEXACT, .pattern = "APPROXIMATE(${expf,logf,rsqrtf,tanhf,sinf,__expf})($f)"},
};

static const struct rule conditions[] = {
    {6, 0, .pattern = "$x & ${1,2,3,8}"},
    {5, 0, .pattern = "$i % $(2,5) ${==,!=,<} $(0,2)"},
    {5, 0, .pattern = "$e ${<,<=,>,>=,==,!=} $e"},
    {3, VARYING,
     .pattern = "${tid == 0,tid != 0,gid == few,tid % 32 == 1,tid % 4 == 0,(tx | ty) == 0}"},
    {3, 0, .pattern = "in->bytes[$j] < $(20,235)"},
    {4, VARYING,
     .pattern = "${tid,gid,tx,ty,__lane_id()} ${<,>=,==,!=} ${few,0,1,16,32,threads / 2}"},
    {1, VARYING, .pattern = "(tid >> $(3,6)) & 1"},
    {2, VARYING | IN_LOOP, .pattern = "tid % $(2,9) ${==,<,>} u32($n)"},
    {2, VARYING | IN_KERNEL, .pattern = "gid ${<,>=} count"},
    {2, VARYING | WRAPPING, .pattern = "${u32,u8,i8,i32}(gid - few) < ${7,20,100}"},
    {2, FLOATS, .pattern = "$f ${<,>=,==,!=} $f"},
};

static const struct rule indices[] = {
    {3, 0, .pattern = "$i % ${64,1021,4096}"},
    {1, 0, .pattern = "${few,bid} + $(0,9)"},
    {5, VARYING, .pattern = "${gid,tid,i32(gid),u64(gid)} + ${0,0,1,few,bid}"},
    {3, VARYING, .pattern = "${gid,tid,i32(tid)} * $(2,5) + $(0,3)"},
    {2, VARYING, .pattern = "${total,4000} - ${gid,tid}"},
    {2, VARYING,
     .pattern = "${tx + ty * few,tx % 64 * few + ty,ty + tz,tid / 2,tid ^ 3,tid % 8,tid % 64 * "
                "few,(gid + few) % total}"},
    {1, VARYING, .pattern = "in->permutation[gid]"},
    {2, VARYING, .pattern = "${gid,i32(gid)} / i32(few + 8) * 50 + ${gid,i32(gid)} % i32(few + 8)"},
    {3, VARYING | IN_LOOP, .pattern = "($n & 3) ${* total + gid,+ tid,+ gid * 4}"},
    {6, VARYING | WRAPPING,
     .pattern = "${u8,128 + i8}(${tid,gid,tid * 2,-tid} + ${few,120,250,p0})"},
    {2, VARYING | WRAPPING, .pattern = "(${tid,gid} + ${p0,few,0xfffffff9}) & ${15,63,1023}"},
    {5, VARYING | GRID_STRIDE, .pattern = "item + $(0,2)"},
};

/* Values that are the same in all lanes take their own paths through the SIMD engine. */
static struct scope for_operands(struct generator *generator, struct scope scope) {
    if (scope.expression_depth > 0) scope.expression_depth--;
    return chance(generator, 12) ? without(scope, VARYING) : scope;
}

static void write_operation(struct generator *generator, struct scope scope) {
    struct open_part part = part_begin(generator, false);
    if (scope.type >= F32)
        APPLY_ONE_OF(generator, scope, float_operations);
    else
        APPLY_ONE_OF(generator, scope, integer_operations);
    if (!part_end(generator, part)) put(generator, "few");
}

void write_expression(struct generator *generator, struct scope scope, enum type type) {
    scope.type = type;
    /* A functional cast could be read as a declaration. */
    put(generator, "(%s)(", type_names[type]);
    if (scope.expression_depth > 0 && chance(generator, 65))
        write_operation(generator, for_operands(generator, scope));
    else if (type >= F32)
        APPLY_ONE_OF(generator, scope, float_leaves);
    else
        APPLY_ONE_OF(generator, scope, integer_leaves);
    put(generator, ")");
}

void write_condition(struct generator *generator, struct scope scope) {
    bool compound = scope.expression_depth > 1 && chance(generator, 15);
    scope = for_operands(generator, scope);
    scope.type = random_integer_type(generator, scope);
    put(generator, "(bool)(");
    struct open_part part = part_begin(generator, false);
    if (compound)
        expand(generator, scope, "$c ${&&,||,&,!=} $c");
    else
        APPLY_ONE_OF(generator, scope, conditions);
    if (!part_end(generator, part)) put(generator, "!never");
    put(generator, ")");
}

void write_index(struct generator *generator, struct scope scope) {
    APPLY_ONE_OF(generator, scope, indices);
}
