/* The entries that take matrices: each gathers its descriptors into a problem. */
#include "libs/blaslt/submit.h"

static bool take_matrix(struct lt_problem *problem, enum operand operand, const void *data,
                        hipblasLtMatrixLayout_t descriptor) {
    const struct lt_layout *layout = layout_find(descriptor);
    if (layout) problem->operands[operand] = (struct lt_matrix){(char *)data, *layout};
    return layout;
}

static hipblasStatus_t take_matmul(struct lt_problem *problem, hipblasLtMatmulDesc_t descriptor,
                                   const void *const data[D + 1],
                                   const hipblasLtMatrixLayout_t layouts[D + 1]) {
    const struct lt_operation *operation = matmul_find(descriptor);
    if (!operation) return HIPBLAS_STATUS_NOT_INITIALIZED;
    problem->operation = *operation;
    for (enum operand operand = A; operand <= D; operand++)
        if (!take_matrix(problem, operand, data[operand], layouts[operand]))
            return HIPBLAS_STATUS_NOT_INITIALIZED;
    return problem_describe_matmul(problem);
}

static struct lt_matrix workspace_of(void *data, uint64_t bytes) {
    return matrix_dense(data, HIP_R_8I, bytes > INT64_MAX ? INT64_MAX : (int64_t)bytes, 1);
}

hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc, hipblasLtMatrixLayout_t Adesc,
    hipblasLtMatrixLayout_t Bdesc, hipblasLtMatrixLayout_t Cdesc, hipblasLtMatrixLayout_t Ddesc,
    hipblasLtMatmulPreference_t pref, int requestedAlgoCount,
    hipblasLtMatmulHeuristicResult_t heuristicResultsArray[], int *returnAlgoCount) {
    const struct lt_handle *own = handle_find(handle);
    const struct lt_preference *preference = preference_find(pref);
    if (!own || !preference) return HIPBLAS_STATUS_NOT_INITIALIZED;
    if (requestedAlgoCount < 1 || !heuristicResultsArray || !returnAlgoCount)
        return HIPBLAS_STATUS_INVALID_VALUE;
    struct lt_problem problem = {0};
    hipblasStatus_t status = take_matmul(&problem, matmulDesc, (const void * [D + 1]){0},
                                         (hipblasLtMatrixLayout_t[]){Adesc, Bdesc, Cdesc, Ddesc});
    problem.operands[WORKSPACE] = workspace_of(NULL, preference->max_workspace_bytes);
    size_t bytes = 0;
    if (!status && !problem_is_empty(&problem)) status = ask(own, &problem, &bytes);
    *returnAlgoCount = !status;
    if (status) return status;
    heuristicResultsArray[0] = (hipblasLtMatmulHeuristicResult_t){
        .algo.max_workspace_bytes = preference->max_workspace_bytes,
        .workspaceSize = bytes,
        .wavesCount = 1};
    for (int i = 1; i < requestedAlgoCount; i++)
        heuristicResultsArray[i].state = HIPBLAS_STATUS_NOT_SUPPORTED;
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc,
                                const void *alpha, const void *a, hipblasLtMatrixLayout_t Adesc,
                                const void *b, hipblasLtMatrixLayout_t Bdesc, const void *beta,
                                const void *c, hipblasLtMatrixLayout_t Cdesc, void *d,
                                hipblasLtMatrixLayout_t Ddesc, const hipblasLtMatmulAlgo_t *algo,
                                void *workspace, size_t workspaceSizeInBytes, hipStream_t stream) {
    (void)algo; /* there is only one */
    const struct lt_handle *own = handle_find(handle);
    if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;
    struct lt_problem problem = {0};
    hipblasStatus_t status = take_matmul(&problem, matmulDesc, (const void *[]){a, b, c, d},
                                         (hipblasLtMatrixLayout_t[]){Adesc, Bdesc, Cdesc, Ddesc});
    if (status || problem_is_empty(&problem)) return status;
    if (!workspace && workspaceSizeInBytes) return HIPBLAS_STATUS_INVALID_VALUE;
    problem.operands[WORKSPACE] = workspace_of(workspace, workspaceSizeInBytes);
    status = problem_bind(&problem, alpha, beta);
    return status ? status : submit(own, &problem, stream);
}

hipblasStatus_t hipblasLtMatrixTransform(hipblasLtHandle_t handle,
                                         hipblasLtMatrixTransformDesc_t transformDesc,
                                         const void *alpha, const void *a,
                                         hipblasLtMatrixLayout_t Adesc, const void *beta,
                                         const void *b, hipblasLtMatrixLayout_t Bdesc, void *c,
                                         hipblasLtMatrixLayout_t Cdesc, hipStream_t stream) {
    const struct lt_handle *own = handle_find(handle);
    const struct lt_operation *operation = transform_find(transformDesc);
    if (!own || !operation) return HIPBLAS_STATUS_NOT_INITIALIZED;
    struct lt_problem problem = {.operation = *operation};
    if ((a && !take_matrix(&problem, A, a, Adesc)) || (b && !take_matrix(&problem, B, b, Bdesc)) ||
        !take_matrix(&problem, D, c, Cdesc))
        return HIPBLAS_STATUS_INVALID_VALUE;
    hipblasStatus_t status = problem_describe_transform(&problem);
    if (status || problem_is_empty(&problem)) return status;
    status = problem_bind(&problem, alpha, beta);
    return status ? status : submit(own, &problem, stream);
}
