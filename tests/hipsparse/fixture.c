#include "hipsparse/fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN_LAYOUT                                                                               \
    {HIP_R_64F, HIPSPARSE_FORMAT_CSR, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,                    \
     0,         HIPSPARSE_ORDER_COL}
struct layout layout = PLAIN_LAYOUT;
int variant;

bool on_nvidia(void) {
    hipDeviceProp_t properties;
    EXPECT_OK(hipGetDeviceProperties(&properties, 0));
    return strstr(properties.name, "NVIDIA") != NULL;
}

bool next_layout(void) {
    static const hipDataType types[] = {HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F};
    static int next;
    int i = next++;
    if (i == 24) {
        next = 0;
        layout = (struct layout)PLAIN_LAYOUT;
        return false;
    }
    hipsparseIndexType_t index = i < 12 ? HIPSPARSE_INDEX_32I : HIPSPARSE_INDEX_64I;
    layout = (struct layout){types[i % 4], HIPSPARSE_FORMAT_CSR + i / 4 % 3,      index, index,
                             i / 5 % 2,    HIPSPARSE_ORDER_COL + (i + i / 12) % 2};
    if (i % 3 == 0 && layout.format != HIPSPARSE_FORMAT_COO && !on_nvidia())
        layout.inner = HIPSPARSE_INDEX_32I;
    return true;
}

hipsparseHandle_t sparse(void) {
    static hipsparseHandle_t handle;
    if (!handle) EXPECT_OK(hipsparseCreate(&handle));
    return handle;
}

static bool is_single(void) { return layout.type == HIP_R_32F || layout.type == HIP_C_32F; }
static int parts(void) { return layout.type == HIP_C_32F || layout.type == HIP_C_64F ? 2 : 1; }
static size_t element_size(void) {
    return parts() * (is_single() ? sizeof(float) : sizeof(double));
}
static size_t index_size(hipsparseIndexType_t type) { return type == HIPSPARSE_INDEX_64I ? 8 : 4; }

number representable(number value) { return parts() == 2 ? value : creal(value); }

#define FOR_EACH_CELL(a)                                                                           \
    for (int i = 0; i < (a).rows; i++)                                                             \
        for (int j = 0; j < (a).columns; j++)

static int random_digit(void) {
    static unsigned state = 1;
    state = state * 1664525 + 1013904223;
    return (int)(state >> 29);
}

struct matrix random_matrix(int rows, int columns, bool holes) {
    struct matrix a = {.rows = rows, .columns = columns};
    FOR_EACH_CELL(a) {
        double real = random_digit() - 3, imaginary = random_digit() - 4;
        if (!holes || (i != 2 && random_digit() < 4))
            a.at[i][j] = representable((real ? real : 5) + imaginary * I);
    }
    return a;
}

struct matrix transformed(struct matrix a, hipsparseOperation_t operation) {
    struct matrix b = {.rows = a.columns, .columns = a.rows};
    FOR_EACH_CELL(a) b.at[j][i] = operation == ADJOINT ? conj(a.at[i][j]) : a.at[i][j];
    return operation ? b : a;
}

struct matrix product(struct matrix a, struct matrix b) {
    struct matrix c = {.rows = a.rows, .columns = b.columns};
    FOR_EACH_CELL(c) for (int k = 0; k < a.columns; k++) c.at[i][j] += a.at[i][k] * b.at[k][j];
    return c;
}

struct matrix combination(number alpha, struct matrix a, number beta, struct matrix b) {
    FOR_EACH_CELL(a)
    a.at[i][j] = representable(alpha) * a.at[i][j] + (beta ? representable(beta) * b.at[i][j] : 0);
    return a;
}

struct matrix not_numbers(int rows, int columns) {
    struct matrix a = {.rows = rows, .columns = columns};
    FOR_EACH_CELL(a) a.at[i][j] = NAN;
    return a;
}

struct matrix dominant(struct matrix a) {
    for (int i = 0; i < a.rows; i++) a.at[i][i] += 40;
    return a;
}

struct matrix triangle(struct matrix a, hipsparseFillMode_t fill, hipsparseDiagType_t diagonal) {
    FOR_EACH_CELL(a) {
        if (fill == HIPSPARSE_FILL_MODE_LOWER ? j > i : j < i) a.at[i][j] = 0;
        if (i == j && diagonal == HIPSPARSE_DIAG_TYPE_UNIT) a.at[i][j] = 1;
    }
    return a;
}

/* The checker would report each of them as a leak. */
static void *uploads[1 << 14];
static size_t upload_count;

static void free_uploads(void) {
    while (upload_count) (void)hipFree(uploads[--upload_count]);
}

void *upload(const void *values, size_t bytes) {
    void *copy = NULL;
    EXPECT_OK(hipMalloc(&copy, bytes));
    EXPECT_OK(hipMemcpy(copy, values, bytes, hipMemcpyHostToDevice));
    if (!upload_count) EXPECT_OK(atexit(free_uploads));
    if (EXPECT(upload_count < COUNT_OF(uploads))) uploads[upload_count++] = copy;
    return copy;
}

union cells {
    float singles[4 * MAX_CELLS];
    double doubles[4 * MAX_CELLS];
    int32_t narrow[MAX_CELLS];
    int64_t wide[MAX_CELLS];
};

void *device_room(void) {
    static const union cells zeros;
    return upload(&zeros, sizeof zeros);
}

static union cells download(const void *device, size_t bytes) {
    union cells cells = {0};
    if (bytes) EXPECT_OK(hipMemcpy(&cells, device, bytes, hipMemcpyDeviceToHost));
    return cells;
}

static void put(union cells *cells, int64_t at, number value) {
    for (int part = 0; part < parts(); part++) {
        double own = part ? cimag(value) : creal(value);
        if (is_single())
            cells->singles[at * parts() + part] = (float)own;
        else
            cells->doubles[at * parts() + part] = own;
    }
}

static number get(const union cells *cells, int64_t at) {
    double own[2] = {0};
    for (int part = 0; part < parts(); part++)
        own[part] =
            is_single() ? cells->singles[at * parts() + part] : cells->doubles[at * parts() + part];
    return own[0] + own[1] * I;
}

static void put_index(union cells *cells, hipsparseIndexType_t type, int at, int value) {
    if (type == HIPSPARSE_INDEX_64I)
        cells->wide[at] = value + (int)layout.base;
    else
        cells->narrow[at] = value + (int)layout.base;
}

static int64_t get_index(const union cells *cells, hipsparseIndexType_t type, int64_t at) {
    return (type == HIPSPARSE_INDEX_64I ? cells->wide[at] : cells->narrow[at]) - layout.base;
}

const void *scalar(number value) {
    static union cells slots[8];
    static unsigned next;
    union cells *slot = &slots[next++ % COUNT_OF(slots)];
    put(slot, 0, value);
    return slot;
}

static bool is_coo(void) { return layout.format == HIPSPARSE_FORMAT_COO; }
static bool is_csc(void) { return layout.format == HIPSPARSE_FORMAT_CSC; }

static size_t outer_bytes(struct arrays a) {
    int64_t lines = is_csc() ? a.columns : a.rows;
    return (is_coo() ? a.entries : lines + 1) * index_size(layout.outer);
}

static hipsparseSpMatDescr_t describe(struct arrays a) {
    hipsparseSpMatDescr_t made = NULL;
    if (is_coo())
        EXPECT_OK(hipsparseCreateCoo(&made, a.rows, a.columns, a.entries, a.outer, a.inner,
                                     a.values, layout.inner, layout.base, layout.type));
    else
        EXPECT_OK((is_csc() ? hipsparseCreateCsc : hipsparseCreateCsr)(
            &made, a.rows, a.columns, a.entries, a.outer, a.inner, a.values, layout.outer,
            layout.inner, layout.base, layout.type));
    return made;
}

hipsparseSpMatDescr_t make_sparse(struct matrix a) {
    struct matrix lines = transformed(a, is_csc() ? TRANSPOSE : PLAIN);
    union cells outer = {0}, inner = {0}, values = {0};
    int count = 0;
    for (int i = 0; i <= lines.rows; i++) {
        if (!is_coo()) put_index(&outer, layout.outer, i, count);
        for (int j = 0; i < lines.rows && j < lines.columns; j++) {
            if (lines.at[i][j] == 0) continue;
            if (is_coo()) put_index(&outer, layout.outer, count, i);
            put_index(&inner, layout.inner, count, j);
            put(&values, count++, lines.at[i][j]);
        }
    }
    struct arrays arrays = {.rows = a.rows, .columns = a.columns, .entries = count};
    arrays.outer = upload(&outer, outer_bytes(arrays));
    arrays.inner = upload(&inner, count * index_size(layout.inner));
    arrays.values = upload(&values, count * element_size());
    return describe(arrays);
}

hipsparseSpMatDescr_t make_empty(int rows, int columns) {
    return describe((struct arrays){.rows = rows, .columns = columns});
}

void give_arrays(hipsparseSpMatDescr_t a) {
    __auto_type set = is_csc() ? hipsparseCscSetPointers : hipsparseCsrSetPointers;
    EXPECT_OK(
        (is_coo() ? hipsparseCooSetPointers : set)(a, device_room(), device_room(), device_room()));
}

struct arrays arrays_of(hipsparseSpMatDescr_t a) {
    struct arrays own = {0};
    struct layout seen = layout;
    if (is_coo())
        EXPECT_OK(hipsparseCooGet(a, &own.rows, &own.columns, &own.entries, &own.outer, &own.inner,
                                  &own.values, &seen.inner, &seen.base, &seen.type));
    else
        EXPECT_OK((is_csc() ? hipsparseCscGet : hipsparseCsrGet)(
            a, &own.rows, &own.columns, &own.entries, &own.outer, &own.inner, &own.values,
            &seen.outer, &seen.inner, &seen.base, &seen.type));
    EXPECT(seen.inner == layout.inner && seen.base == layout.base && seen.type == layout.type);
    return own;
}

struct matrix read_sparse(hipsparseSpMatDescr_t a) {
    struct arrays own = arrays_of(a);
    struct matrix found = {.rows = (int)own.rows, .columns = (int)own.columns};
    if (!EXPECT(own.entries <= MAX_CELLS)) return found;
    union cells outer = download(own.outer, outer_bytes(own));
    union cells inner = download(own.inner, own.entries * index_size(layout.inner));
    union cells values = download(own.values, own.entries * element_size());
    if (!is_coo() &&
        !EXPECT_EQ(get_index(&outer, layout.outer, is_csc() ? own.columns : own.rows), own.entries))
        return found;
    int64_t line = 0, last = -1;
    for (int64_t at = 0; at < own.entries; at++) {
        if (is_coo()) line = get_index(&outer, layout.outer, at);
        while (!is_coo() && get_index(&outer, layout.outer, line + 1) <= at) line++;
        int64_t place = get_index(&inner, layout.inner, at);
        if (!EXPECT(line * MAX_SIDE + place > last && line >= 0 && line < MAX_SIDE && place >= 0 &&
                    place < MAX_SIDE))
            break;
        last = line * MAX_SIDE + place;
        found.at[is_csc() ? place : line][is_csc() ? line : place] = get(&values, at);
    }
    return found;
}

/* Every dense matrix has gaps between its lines. */
enum { LEADING = MAX_SIDE + 1 };
static int place_of(int row, int column) {
    return layout.order == HIPSPARSE_ORDER_ROW ? row * LEADING + column : column * LEADING + row;
}

static size_t dense_bytes(struct matrix a) {
    return a.rows && a.columns ? (place_of(a.rows - 1, a.columns - 1) + 1) * element_size() : 0;
}

hipsparseDnMatDescr_t make_dense(struct matrix a) {
    union cells cells = {0};
    FOR_EACH_CELL(a) put(&cells, place_of(i, j), a.at[i][j]);
    hipsparseDnMatDescr_t made = NULL;
    EXPECT_OK(hipsparseCreateDnMat(&made, a.rows, a.columns, LEADING,
                                   upload(&cells, dense_bytes(a)), layout.type, layout.order));
    return made;
}

struct matrix read_dense(hipsparseDnMatDescr_t a) {
    int64_t rows = 0, columns = 0, leading = 0;
    void *values = NULL;
    struct layout seen;
    EXPECT_OK(hipsparseDnMatGet(a, &rows, &columns, &leading, &values, &seen.type, &seen.order));
    struct matrix found = {.rows = (int)rows, .columns = (int)columns};
    union cells cells = download(values, dense_bytes(found));
    FOR_EACH_CELL(found) found.at[i][j] = get(&cells, place_of(i, j));
    return found;
}

hipsparseDnVecDescr_t make_vector(struct matrix a) {
    union cells cells = {0};
    FOR_EACH_CELL(a) put(&cells, i, a.at[i][j]);
    hipsparseDnVecDescr_t made = NULL;
    EXPECT_OK(
        hipsparseCreateDnVec(&made, a.rows, upload(&cells, a.rows * element_size()), layout.type));
    return made;
}

struct matrix read_vector(hipsparseDnVecDescr_t a) {
    int64_t size = 0;
    void *values = NULL;
    hipDataType type = HIP_R_32F;
    EXPECT_OK(hipsparseDnVecGet(a, &size, &values, &type));
    struct matrix found = {.rows = (int)size, .columns = 1};
    union cells cells = download(values, size * element_size());
    FOR_EACH_CELL(found) found.at[i][j] = get(&cells, i);
    return found;
}

void expect_same(const char *file, int line, struct matrix actual, struct matrix expected) {
    if (!EXPECT_EQ(actual.rows, expected.rows) || !EXPECT_EQ(actual.columns, expected.columns))
        return;
    FOR_EACH_CELL(expected) {
        number got = actual.at[i][j], wanted = expected.at[i][j];
        if (cabs(got - wanted) <= (is_single() ? 2e-3 : 1e-10)) continue;
        test_fail(file, line,
                  "(%d, %d) is %g%+gi, not %g%+gi; type %d format %d indices %d %d base %d order "
                  "%d variant %d",
                  i, j, creal(got), cimag(got), creal(wanted), cimag(wanted), layout.type,
                  layout.format, layout.outer, layout.inner, layout.base, layout.order, variant);
        return;
    }
}
