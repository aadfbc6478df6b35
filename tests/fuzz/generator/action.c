/* Statements that change variables and memory, and those in which threads work together. */
#include "fuzz/generator/grammar.h"

static void assign_uniform_value(struct generator *generator, struct scope scope) {
    expand(generator, without(scope, VARYING), "$v = $e;");
}

static void assign_uniform_variable(struct generator *generator, struct scope scope) {
    expand(generator, without(scope, VARYING), "${u0,u1} ${=,+=,^=} $i;");
}

static void accumulate(struct generator *generator, struct scope scope) {
    if (chance(generator, 40)) scope = without(scope, VARYING);
    expand(generator, scope, scope.type >= F32 ? "$v += $e;" : "$v = $T(u64($v) + $w);");
}

static void call_helper(struct generator *generator, struct scope scope) {
    unsigned helper = below(generator, generator->helper_count);
    unsigned other = below(generator, generator->helper_count);
    if (!has(scope, generator->helper_needs[helper])) {
        accumulate(generator, scope);
        return;
    }
    expand(generator, scope, "$v = ");
    if (helper != other && !generator->helper_needs[helper] && !generator->helper_needs[other] &&
        chance(generator, 40)) {
        expand(generator, scope, "($c");
        put(generator, " ? %s_%u : %s_%u)", generator->name, helper, generator->name, other);
    } else {
        put(generator, "%s_%u", generator->name, helper);
    }
    expand(generator, scope, "(VALUES, $s, $i % 3, $i, $i, p);");
}

static const struct rule actions[] = {
    {10, 0, .pattern = "$v = $e;"},
    {6, 0, .pattern = "mix(hash, $e);"},
    {6, 0, .write = accumulate},
    {4, 0, .write = assign_uniform_value},
    {4, TOGETHER, .write = assign_uniform_variable},
    {9, IN_KERNEL | CALLS, .write = call_helper},

    {6, ARRAYS, .pattern = "array[$i % 5] = $x;"},
    {2, ARRAYS, .pattern = "array[$(0,4)] ^= $x;"},
    {2, ARRAYS, .pattern = "grid[$i & 1][$i % 3] += $i;"},
    {1, ARRAYS, .pattern = "((u8 *)array)[$i % sizeof array] = $x;"},
    {1, ARRAYS, .pattern = "__builtin_memset(array, $i & 255, $i % sizeof array);"},
    {1, ARRAYS, .pattern = "__builtin_memcpy(grid[$i & 1], &in->bytes[$j], sizeof grid[0]);"},
    {3, RECORDS, .pattern = "several[$i % 3].${tag,half,words[1],wide} = $x;"},
    {2, RECORDS, .pattern = "one.words[$i % 3] = $x;"},
    {2, RECORDS, .pattern = "one = several[$i % 3];"},
    {2, RECORDS, .pattern = "several[$i % 3] = ${one,in->records[gid],in->records[few]};"},
    {2, RECORDS | IN_KERNEL, .pattern = "out->records[gid] = ${one,several[1]};"},
    {4, POINTERS, .pattern = "*p ${=,+=} $i;"},
    {2, POINTERS, .pattern = "p = $c ? &v0 : ${p,&cell};"},
    {2, POINTERS | RECORDS, .pattern = "p = &${one,several[2]}.words[$i % 3];"},
    {2, POINTERS | IN_KERNEL, .pattern = "p = &out->own[gid];"},

    {2, VECTORS, .pattern = "quad = quad ${+,*,^} make_uint4($i, $i, few, tid);"},
    {2, VECTORS, .pattern = "quad = ((const uint4 *)in->words)[$j];"},
    {2, VECTORS, .pattern = "lanes = lanes.${wzyx,xxzw,yzwx} ${+,*,^} $i;"},
    {2, VECTORS, .pattern = "lanes[$i & 3] = $i;"},
    {1, VECTORS, .pattern = "lanes = ((const u32x4 *)in->words)[$j];"},
    {1, VECTORS, .pattern = "lanes = lanes < $i ? lanes.wxyz : lanes >> 1;"},
    {1, VECTORS, .pattern = "mix(hash, __builtin_bit_cast(u64, u32x4(lanes + 1).yz + 0));"},
    {2, VECTORS | IN_KERNEL,
     .pattern = "__builtin_memcpy(&out->quads[4 * gid], &${quad,lanes}, 16);"},
    {2, VECTORS | FLOATS, .pattern = "pair = pair ${+,*} make_float2($f, $f);"},
    {2, VECTORS | FLOATS, .pattern = "triple = triple.zxy ${+,*,-} $f;"},

    {8, IN_KERNEL, .pattern = "$r = $x;"},
    {2, IN_KERNEL, .pattern = "$r ^= $x;"},
    {1, IN_KERNEL, .pattern = "if (tid == few % threads) out->per_block[bid] += $i;"},
    {2, IN_KERNEL | FLOATS, .pattern = "out->floats[gid] = without_nan($f);"},
    {3, IN_KERNEL | WRAPPING, .pattern = "if (gid - few < total) out->shifted[gid - few] += $i;"},
    {2, IN_KERNEL, .pattern = "out->rotated[(gid + few) % total] ${=,+=} $i;"},
    {2, IN_KERNEL,
     .pattern =
         "{ u32 pitch = ${few + 1,threads,blockDim.x}, *row = out->own + u64(gid / pitch) * pitch; "
         "row[gid % pitch] ${=,+=} (in->words + u64(gid / pitch) * (pitch - 1))[gid % pitch]; }"},
    {2, IN_KERNEL,
     .pattern = "{ u32 all = $i; for (u32 k = 0; k < 3; k++) "
                "out->${colours,points}[3 * ${gid,u64(gid)} + k] = all >> 8 * k; }"},
    {1, IN_KERNEL,
     .pattern = "out->pairs[2 * u64(gid) + 1] = $i; out->pairs[2 * u64(gid)] ${=,+=} $i;"},
    {2, IN_KERNEL,
     .pattern = "{ u8 *at = &out->letters[4 * gid]; at[1] = $i; at[0] ^= $i; at[3] = at[$(0,2)]; "
                "at[2] = tid; }"},
    {2, IN_KERNEL,
     .pattern = "for (i32 k = 0, first = 4 * gid; k < i32(few % 2 + 3); k++) out->quads[first + k] "
                "${=,+=} in->words[first + k] + k;"},
    {2, IN_KERNEL,
     .pattern = "for (u32 k = few % 2 + 3, *at = &out->quads[4 * gid + 3]; k > 0; k--) *at-- += "
                "in->words[gid * few % 60000 + ${k,4 - k}];"},
    {3, IN_KERNEL,
     .pattern = "{ u32 at = ${gid,tx}; if ($c) { at += few; out->own[gid] += $i; } "
                "mix(hash, in->words[at] + in->words[at + 1]); }"},
    {30, GRID_STRIDE, .pattern = "out->strided[item] ${=,+=} $i;"},

    {4, IN_KERNEL | ATOMICS,
     .pattern = "${atomicAdd,atomicSub,add_by_swapping}(&out->sums[$i & ${0,7}], $i);"},
    {1, IN_KERNEL | ATOMICS,
     .pattern = "atomicAdd(&out->wide_sums[${0,bid & 7,tid & 7}], 1ULL * $l);"},
    {1, IN_KERNEL | ATOMICS, .pattern = "atomicAdd(&out->float_sums[${0,tid & 7}], f32($i & 1));"},
    {2, IN_KERNEL | ATOMICS, .pattern = "atomicAdd(&out->row_sums[tid + ${0,4,few}], $i);"},
    {1, IN_KERNEL | ATOMICS, .pattern = "atomicMax(&out->maxima[$i & ${0,7}], i32($x));"},
    {1, IN_KERNEL | ATOMICS, .pattern = "atomicXor(&out->parities[$i & ${0,7}], $i);"},
    {2, IN_KERNEL | ATOMICS, .pattern = "$v = ${atomicAdd,atomicExch}(&out->own[gid], $i);"},
    /* Who draws which ticket is open, but each is drawn once. */
    {3, IN_KERNEL | ATOMICS,
     .pattern = "{ u32 ticket = atomicAdd(&out->next_ticket[${0,tid & 1}], 1U); "
                "atomicAdd(&out->tickets_seen[ticket % 7], ticket); }"},

    {8, BARRIERS | TOGETHER, .pattern = "__syncthreads();"},
    {4, BARRIERS | TOGETHER, .pattern = "${u0,u1} += __syncthreads_${count,and,or}($c);"},
    {40, SHARED_WRITE, .pattern = "$h ${=,^=} $x;"},
    {10, SHARED_WRITE, .pattern = "atomicAdd(&shared_sums[$i & ${1,7}], $i);"},
    {6, SHARED_WRITE, .pattern = "if (tid == few % threads) broadcast = $i;"},
    {30, SHARED_READ, .pattern = "mix(hash, shared[$i % threads]);"},
    {5, SHARED_IDLE | TOGETHER,
     .pattern = "for (u32 step = ${4,32,128}; step > 0; step /= 2) {\n"
                "  if (tid < step) shared[tid] ^= shared[tid + step] >> 1;\n  __syncthreads();\n}"},
    {5, SHARED_IDLE | TOGETHER | WARPS,
     .pattern = "shared[tid] = $x; AT($s); __syncwarp(); mix(hash, shared[tid ^ $(1,31)]); "
                "__syncthreads();"},

    {6, WARPS, .pattern = "AT($s); mix(hash, __ballot($c));"},
    {2, WARPS, .pattern = "AT($s); mix(hash, __activemask());"},
    {3, WARPS, .pattern = "AT($s); $v = ${__any,__all}($c);"},
    {4, WARPS, .pattern = "AT($s); $v = __shfl($i, $i & 63, ${warpSize,warpSize,8});"},
    {4, WARPS, .pattern = "AT($s); $v = __shfl_${up,down,xor}($i, $(1,7), ${warpSize,16,8});"},
    {2, WARPS, .pattern = "AT($s); $v = __shfl_${up,down,xor}($i, $i & 15, warpSize);"},
    {1, WARPS, .pattern = "AT($s); mix(hash, __shfl(1ULL * $l, $(0,31), warpSize));"},
    {1, WARPS | FLOATS, .pattern = "AT($s); mix(hash, __shfl_xor($f, $(1,31), warpSize));"},
};

void write_action(struct generator *generator, struct scope scope) {
    scope.variable = below(generator, generator->function.variable_count);
    scope.type = generator->function.variables[scope.variable];
    APPLY_ONE_OF(generator, scope, actions);
}
