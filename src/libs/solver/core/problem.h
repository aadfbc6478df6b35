/* A call's arguments, in one form for all routines, types and spellings. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_PROBLEM_H
#define ANYHIP_LIBS_SOLVER_CORE_PROBLEM_H

#include <hipsolver/internal/hipsolver-types.h>

#include <stdbool.h>
#include <stdint.h>

/* By their real names. */
// clang-format off
enum routine {
    GETRF, GETRS, GESV, SYTRF,
    POTRF, POTRF_BATCHED, POTRS, POTRS_BATCHED, POTRI,
    GEQRF, ORGQR, ORMQR, GELS,
    GESVD, GESVDJ, GESVDJ_BATCHED, GEBRD, ORGBR,
    SYEVD, SYEVDX, SYEVJ, SYEVJ_BATCHED, SYGVD, SYGVDX, SYGVJ, SYTRD, ORGTR, ORMTR,
    ROUTINE_COUNT
};
// clang-format on

/* What a routine does not take keeps its value from problem_create, which is valid. */
struct problem {
    enum routine routine;
    char type;       /* LAPACK's letter */
    bool wide;       /* a 64-bit form, whose pivots are int64_t */
    bool pointers;   /* A and B are arrays of pointers */
    bool lacks_info; /* as some of rocSOLVER's routines do */
    hipsolverSideMode_t side;
    hipsolverFillMode_t uplo;
    hipsolverOperation_t trans;
    hipsolverEigMode_t jobz;
    hipsolverEigRange_t range;
    hipsolverEigType_t itype;
    signed char jobu, jobv;
    int64_t econ;
    /* The address of one of these is also that of its low half, which is the int LAPACK reads. */
    int64_t m, n, k, nrhs, lda, ldb, ldx, ldu, ldv, il, iu, batch;
    int64_t stride_A, stride_W, stride_U, stride_V, stride_tau; /* in a batch, in elements */
    double vl, vu;
    /* B is also the C of ormqr, and W holds eigenvalues, singular values or a diagonal. */
    void *A, *B, *X, *U, *V, *W, *E, *tau, *taup, *pivots;
    int *info;
    int *nev; /* on the host */
    void *syevj, *gesvdj;
    int *size; /* a _bufferSize call answers in one of these */
    size_t *size_bytes;
};

struct problem problem_create(enum routine routine, char type);

/* One matrix of a batch, or the whole problem. Arrays of pointers are read on the host. */
struct problem problem_item(const struct problem *p, int64_t index);

/* Whether there is nothing to do but clear `info`. */
bool problem_is_empty(const struct problem *p);

/* For the SVD: jobu and jobv, in gesvd's terms also for gesvdj. */
char problem_job(const struct problem *p, signed char job);

size_t problem_element_bytes(const struct problem *p);
size_t problem_real_bytes(const struct problem *p);

static inline int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }
static inline bool is_complex(const struct problem *p) { return p->type == 'C' || p->type == 'Z'; }
static inline bool wants_vectors(const struct problem *p) {
    return p->jobz == HIPSOLVER_EIG_MODE_VECTOR;
}
static inline const char *by_type(const struct problem *p, const char *real, const char *other) {
    return is_complex(p) ? other : real;
}
static inline void *element_at(const struct problem *p, void *matrix, int64_t index) {
    return (char *)matrix + index * problem_element_bytes(p);
}

#endif
