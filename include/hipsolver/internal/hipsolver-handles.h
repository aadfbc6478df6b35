/* Handles, and the settings and results of Jacobi iterations. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The plain and the Dn form share their handles. */
hipsolverStatus_t hipsolverCreate(hipsolverHandle_t *handle);
hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t handle);
hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t handle, hipStream_t stream);
hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t handle, hipStream_t *stream);
hipsolverStatus_t hipsolverSetDeterministicMode(hipsolverHandle_t handle,
                                                hipsolverDeterministicMode_t mode);
hipsolverStatus_t hipsolverGetDeterministicMode(hipsolverHandle_t handle,
                                                hipsolverDeterministicMode_t *mode);
hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t *handle);
hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t handle);
hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t stream);
hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t handle, hipStream_t *stream);
hipsolverStatus_t hipsolverDnSetDeterministicMode(hipsolverHandle_t handle,
                                                  hipsolverDeterministicMode_t mode);
hipsolverStatus_t hipsolverDnGetDeterministicMode(hipsolverHandle_t handle,
                                                  hipsolverDeterministicMode_t *mode);

/* The getters wait for the stream, and tell of the last call if that was not batched. The CPU
 * does not iterate: it computes to full precision, and reports no sweeps and no residual. */
hipsolverStatus_t hipsolverCreateGesvdjInfo(hipsolverGesvdjInfo_t *info);
hipsolverStatus_t hipsolverDestroyGesvdjInfo(hipsolverGesvdjInfo_t info);
hipsolverStatus_t hipsolverXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps);
hipsolverStatus_t hipsolverXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig);
hipsolverStatus_t hipsolverXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance);
hipsolverStatus_t hipsolverXgesvdjGetResidual(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info,
                                              double *residual);
hipsolverStatus_t hipsolverXgesvdjGetSweeps(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info,
                                            int *executed_sweeps);
hipsolverStatus_t hipsolverCreateSyevjInfo(hipsolverSyevjInfo_t *info);
hipsolverStatus_t hipsolverDestroySyevjInfo(hipsolverSyevjInfo_t info);
hipsolverStatus_t hipsolverXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps);
hipsolverStatus_t hipsolverXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig);
hipsolverStatus_t hipsolverXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance);
hipsolverStatus_t hipsolverXsyevjGetResidual(hipsolverHandle_t handle, hipsolverSyevjInfo_t info,
                                             double *residual);
hipsolverStatus_t hipsolverXsyevjGetSweeps(hipsolverHandle_t handle, hipsolverSyevjInfo_t info,
                                           int *executed_sweeps);
hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t *info);
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t info);
hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps);
hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig);
hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance);
hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverDnHandle_t handle,
                                                hipsolverGesvdjInfo_t info, double *residual);
hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverDnHandle_t handle,
                                              hipsolverGesvdjInfo_t info, int *executed_sweeps);
hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t *info);
hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t info);
hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps);
hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig);
hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance);
hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverDnHandle_t handle,
                                               hipsolverSyevjInfo_t info, double *residual);
hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info,
                                             int *executed_sweeps);

#ifdef __cplusplus
}
#endif
