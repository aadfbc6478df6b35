/* AMD's matrix builtins, against the layouts of AMD's manuals, which are spelled out here as
 * formulas. On the CPU a sum must have the very bits of fused steps in order, so both engines
 * agree. */
#include "base/memory.h"
#include "base/text.h"
#include "harness/test.h"
#include "lane.h"

#include <hip/hip_runtime_api.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Of a signed integer, `bias` is 1. Random reals have an exponent field from `lowest` to `highest`.
 */
struct encoding {
    int bits, exponent_bits, fraction_bits, bias, lowest, highest;
};

static const struct encoding f64 = {64, 11, 52, 1023, 1020, 1025}, f32 = {32, 8, 23, 127, 124, 129},
                             xf32 = {32, 8, 10, 127, 124, 129}, f16 = {16, 5, 10, 15, 0, 16},
                             bf16 = {16, 8, 7, 127, 124, 129}, e4m3 = {8, 4, 3, 7, 0, 14},
                             e5m2 = {8, 5, 2, 15, 0, 30}, e4m3fnuz = {8, 4, 3, 8, 1, 15},
                             e5m2fnuz = {8, 5, 2, 16, 1, 31}, e2m3 = {6, 2, 3, 1, 0, 3},
                             e3m2 = {6, 3, 2, 3, 0, 7}, e2m1 = {4, 2, 1, 1, 0, 3},
                             s32 = {.bits = 32, .bias = 1}, s8 = {.bits = 8, .bias = 1},
                             u8 = {.bits = 8}, s4 = {.bits = 4, .bias = 1}, u4 = {.bits = 4};

enum family { RDNA3, RDNA4, CDNA };

static const struct form {
    const char *name, *module;
    enum family family;
    unsigned m, k, blocks;
    const struct encoding *a, *b, *c;
    unsigned half, cbsz, abid;
    bool clamps, sparse, rotates_b, negates_b, flushes, scales;
} forms[] = {
#define FORM(kernel, file, kind, rows, depth, count, of_a, of_b, of_c, call, ...)                  \
    {#kernel, file, kind, rows, depth, count, &of_a, &of_b, .c = &of_c, __VA_ARGS__},
#include "forms.def"
};

static unsigned warp_size(const struct form *form) {
    return form->family == CDNA || string_ends_with(form->module, "-64") ? 64 : 32;
}

static uint64_t random_bits(int count) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return count ? (state ^ state >> 29) * 0x9e3779b97f4a7c15U >> (64 - count) : 0;
}

static uint64_t get_field(const unsigned *words, int bits, unsigned index) {
    uint64_t field = 0;
    for (unsigned i = 0, at = index * bits; i < (unsigned)bits; i++, at++)
        field |= (uint64_t)(words[at / 32] >> at % 32 & 1) << i;
    return field;
}

static void fill(unsigned *words, const struct encoding *encoding) {
    const int bits = encoding->bits, below = bits - 1 - encoding->exponent_bits;
    memset(words, 0, LANE_WORDS * sizeof *words);
    for (int at = 0; at + bits <= LANE_WORDS * 32;) {
        const uint64_t exponent =
            encoding->lowest + random_bits(16) % (encoding->highest - encoding->lowest + 1);
        uint64_t field = random_bits(1) << (bits - 1) | exponent << below | random_bits(below);
        if (encoding == &s32)
            field = INT32_MAX + random_bits(16) - 0x8000; /* so that sums overflow */
        for (int i = 0; i < bits; i++, at++)
            words[at / 32] |= (unsigned)(field >> i & 1) << at % 32;
    }
}

static double number_at(const unsigned *words, const struct encoding *encoding, unsigned index) {
    const uint64_t field = get_field(words, encoding->bits, index);
    const bool top = field >> (encoding->bits - 1);
    if (!encoding->exponent_bits)
        return (double)field - ldexp(top && encoding->bias, encoding->bits);
    const int below = encoding->bits - 1 - encoding->exponent_bits, kept = encoding->fraction_bits;
    const int exponent = (int)(field >> below & ((1U << encoding->exponent_bits) - 1));
    const double fraction =
        ldexp((double)((field & ((1ULL << below) - 1)) >> (below - kept)), -kept);
    return (top ? -1 : 1) *
           ldexp(fraction + (exponent > 0), (exponent ? exponent : 1) - encoding->bias);
}

struct spot {
    unsigned lane, element;
};

/* Of row `line` of A or column `line` of B. Lanes take turns at holding `run` numbers of the depth.
 */
static struct spot input_spot(const struct form *form, const struct encoding *encoding,
                              unsigned block, unsigned line, unsigned k) {
    const unsigned lines = form->m * form->blocks;
    const unsigned groups = form->family == RDNA3 ? 1 : warp_size(form) / lines;
    unsigned run = form->k / groups;
    if (form->family == RDNA4 && encoding->bits == 16) run = form->k / 4;
    if (form->k == 128 && encoding->bits == 8) run = 16;
    return (struct spot){k / run % groups * lines + block * form->m + line,
                         k / run / groups * run + k % run};
}

static struct spot output_spot(const struct form *form, unsigned block, unsigned i, unsigned j) {
    const unsigned groups = warp_size(form) / form->m;
    if (form->family == RDNA3)
        return (struct spot){i % groups * 16 + j,
                             form->c->bits == 16 ? i / groups * 2 + form->half : i / groups};
    if (form->family == RDNA4)
        return (struct spot){i / 8 * 16 + i % 8 / (16 / groups) * 32 + j, i % (16 / groups)};
    if (form->c == &f64) return (struct spot){i % 4 * 16 + j, i / 4};
    if (form->m == 4) return (struct spot){block * 4 + j, i};
    return (struct spot){i / 4 % groups * form->m + j,
                         (block * form->m + i / 4 / groups * 4 * groups) / groups + i % 4};
}

static double flushed(const struct form *form, double number) {
    return form->flushes && fabs(number) < 0x1p-14 ? 0 : number;
}

static double scale_of(const struct form *form, unsigned word) {
    return form->scales ? ldexp(1, (int)(word >> 8 & 0xff) - 127) : 1;
}

static double a_at(const struct form *form, const struct lane_registers *warp, unsigned block,
                   unsigned i, unsigned k) {
    if (form->cbsz) block = (block >> form->cbsz << form->cbsz) + form->abid;
    const struct spot spot = input_spot(form, form->a, block, i, k);
    const struct lane_registers *lane = &warp[spot.lane];
    if (!form->sparse)
        return flushed(form, number_at(lane->a, form->a, spot.element)) *
               scale_of(form, warp[k / 32 * 16 + i].x);
    for (unsigned kept = spot.element / 4 * 2, end = kept + 2; kept < end; kept++)
        if (get_field(&lane->x, 2, 4 * form->abid + kept) == k % 4)
            return number_at(lane->a, form->a, kept);
    return 0;
}

static double b_at(const struct form *form, const struct lane_registers *warp, unsigned block,
                   unsigned j, unsigned k) {
    struct spot spot = input_spot(form, form->b, block, j, k);
    if (form->rotates_b) spot.lane = (spot.lane + 16) % 64;
    return flushed(form, number_at(warp[spot.lane].b, form->b, spot.element)) *
           scale_of(form, warp[k / 32 * 16 + j].y) * (form->negates_b ? -1 : 1);
}

static double rounded(const struct form *form, double sum) {
    if (form->c == &s32)
        return form->clamps ? fmin(fmax(sum, INT32_MIN), INT32_MAX) : (int32_t)(int64_t)sum;
    const int least = 1 - form->c->bias,
              exponent = sum != 0 && ilogb(sum) > least ? ilogb(sum) : least;
    return ldexp(nearbyint(ldexp(sum, form->c->fraction_bits - exponent)),
                 exponent - form->c->fraction_bits);
}

static bool is_on_gpu(void) {
    const char *devices = getenv("ANYHIP_DEVICES");
    return devices && string_equals(devices, "nvidia");
}

static bool check_sum(const struct form *form, const struct lane_registers *before,
                      const struct lane_registers *after, unsigned index, int turns) {
    const unsigned block = index / form->m / form->m, i = index / form->m % form->m,
                   j = index % form->m;
    const struct spot spot = output_spot(form, block, i, j);
    const bool in_doubles = form->c == &f64 || form->c == &s32 || form->scales;
    double sum = number_at(before[spot.lane].c, form->c, spot.element), size = fabs(sum);
    for (int turn = 0; turn < turns; turn++) {
        for (unsigned k = 0; k < form->k; k++) {
            const double a = a_at(form, before, block, i, k), b = b_at(form, before, block, j, k);
            sum = in_doubles ? fma(a, b, sum) : fmaf((float)a, (float)b, (float)sum);
            size += fabs(a * b);
        }
        sum = rounded(form, sum);
    }
    const double got = number_at(after[spot.lane].c, form->c, spot.element);
    const double tolerance =
        is_on_gpu() && form->c != &s32
            ? ldexp(size, form->c->bits == 16 ? 1 - form->c->fraction_bits : -19)
            : 0;
    if (form->family == RDNA3 && form->c->bits == 16)
        EXPECT_EQ(get_field(after[spot.lane].c, 16, spot.element ^ 1),
                  get_field(before[spot.lane].c, 16, spot.element ^ 1));
    return fabs(got - sum) <= tolerance || (FAIL("%s: block %u, row %u, column %u is %a, not %a",
                                                 form->name, block, i, j, got, sum),
                                            false);
}

/* Each pair of a sparse A has two different places, in rising order. */
static unsigned random_positions(void) {
    static const unsigned pairs[] = {0x4, 0x8, 0xc, 0x9, 0xd, 0xe};
    unsigned word = 0;
    for (int i = 0; i < 8; i++) word = word << 4 | pairs[random_bits(16) % COUNT_OF(pairs)];
    return word;
}

static void fill_lanes(const struct form *form, struct lane_registers *lanes) {
    for (unsigned i = 0; i < TEST_THREADS; i++) {
        fill(lanes[i].a, form->a);
        fill(lanes[i].b, form->b);
        fill(lanes[i].c, form->c);
        /* Either scale alone would take a number out of a float's range. */
        lanes[i].x = form->scales ? (unsigned)(250 + random_bits(2)) << 8 : random_positions();
        lanes[i].y = (unsigned)random_bits(2) << 8;
        const struct lane_registers *original = &lanes[i - i % warp_size(form) + i % 16];
        if (form->family != RDNA3 || original == &lanes[i]) continue;
        /* As in rocWMMA, every other copy has the two halves of the depth swapped. */
        const unsigned words = form->k * form->a->bits / 32, swap = i & 16 ? words / 2 : 0;
        for (unsigned word = 0; word < words; word++) {
            lanes[i].a[word] = original->a[word ^ swap];
            lanes[i].b[word] = original->b[word ^ swap];
        }
    }
}

/* Runs one block on a copy of `data`, and copies that back. */
static bool run(const char *module_name, const char *name, void *data, size_t bytes, int turns) {
    char *path = xformat("%s/%s.co", getenv("MATRIX_MODULES"), module_name);
    hipModule_t module = NULL;
    hipFunction_t kernel = NULL;
    void *memory = NULL;
    const bool ran = EXPECT_OK(hipModuleLoad(&module, path)) &&
                     EXPECT_OK(hipModuleGetFunction(&kernel, module, name)) &&
                     EXPECT_OK(hipMalloc(&memory, bytes)) &&
                     EXPECT_OK(hipMemcpy(memory, data, bytes, hipMemcpyHostToDevice)) &&
                     EXPECT_OK(hipModuleLaunchKernel(kernel, 1, 1, 1, TEST_THREADS, 1, 1, 0, NULL,
                                                     (void *[]){(void *)&memory, &turns}, NULL)) &&
                     EXPECT_OK(hipMemcpy(data, memory, bytes, hipMemcpyDeviceToHost));
    EXPECT_OK(hipFree(memory));
    EXPECT_OK(hipModuleUnload(module));
    free(path);
    return ran;
}

static void try_form(const struct form *form) {
    enum { TURNS = 2 };
    static struct lane_registers before[TEST_THREADS], after[TEST_THREADS];
    fill_lanes(form, before);
    memcpy(after, before, sizeof after);
    if (!run(form->module, form->name, after, sizeof after, TURNS)) return;
    for (unsigned first = 0; first < TEST_THREADS; first += warp_size(form))
        for (unsigned index = 0; index < form->blocks * form->m * form->m; index++)
            if (!check_sum(form, &before[first], &after[first], index, TURNS)) return;
}

static void try_forms(unsigned wanted_warp_size) {
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++)
        if (warp_size(form) == wanted_warp_size) try_form(form);
}

TEST(sums_follow_the_control_flow) {
    for (int turns = 0; turns <= 3; turns += 3) {
        float errors[8 * TEST_THREADS];
        memset(errors, 0xff, sizeof errors);
        if (!run("gfx1100", "sums_wander", errors, sizeof errors, turns)) return;
        for (size_t i = 0; i < COUNT_OF(errors) && !test_has_failed(); i++)
            EXPECT_NEAR(errors[i], 0, 0);
    }
}

/* Every number starts as 8 * lane + place. */
static bool transpose(const char *module, unsigned short (*rows)[8]) {
    for (unsigned i = 0; i < 8 * TEST_THREADS; i++) rows[i / 8][i % 8] = (unsigned short)i;
    return run(module, "transpose_halves", rows, TEST_THREADS * sizeof *rows, 0);
}

TEST(loads_transpose) {
    unsigned short rows[TEST_THREADS][8];
    if (transpose("gfx1201", rows)) EXPECT_EQ(rows[32 + 19][6], 8 * (32 + 16 + 6) + 3);
    if (is_on_gpu()) return;
    if (transpose("gfx1201-64", rows)) EXPECT_EQ(rows[64 + 32 + 19][2], 8 * (64 + 16 + 6) + 3);
    if (transpose("gfx950", rows)) EXPECT_EQ(rows[16 + 7][2], 8 * (16 + 1 + 4 * 2) + 3);
}

TEST(warps_of_32_multiply) { try_forms(32); }

TEST(warps_of_64_multiply) {
    if (is_on_gpu())
        test_skip("NVIDIA's warps have 32 lanes");
    else
        try_forms(64);
}
