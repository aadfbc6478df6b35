/* Level 1: vectors. Part of <rocblas/rocblas.h>. */
#pragma once

/* The position, from 1, of the first element of the largest magnitude, |re| + |im|. */
rocblas_status rocblas_isamax(rocblas_handle handle, rocblas_int n, const float *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_idamax(rocblas_handle handle, rocblas_int n, const double *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_icamax(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_izamax(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_isamax_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                      rocblas_int incx, rocblas_int batchCount,
                                      rocblas_int *result);
rocblas_status rocblas_idamax_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                      rocblas_int incx, rocblas_int batchCount,
                                      rocblas_int *result);
rocblas_status rocblas_icamax_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_float_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_izamax_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_double_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_isamax_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_idamax_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_icamax_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_float_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              rocblas_int *result);
rocblas_status rocblas_izamax_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_double_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              rocblas_int *result);
rocblas_status rocblas_isamax_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);
rocblas_status rocblas_idamax_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);
rocblas_status rocblas_icamax_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                 int64_t incx, int64_t *result);
rocblas_status rocblas_izamax_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                 int64_t incx, int64_t *result);
rocblas_status rocblas_isamax_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                         int64_t incx, int64_t batchCount, int64_t *result);
rocblas_status rocblas_idamax_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                         int64_t incx, int64_t batchCount, int64_t *result);
rocblas_status rocblas_icamax_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_float_complex *const *x, int64_t incx,
                                         int64_t batchCount, int64_t *result);
rocblas_status rocblas_izamax_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_double_complex *const *x, int64_t incx,
                                         int64_t batchCount, int64_t *result);
rocblas_status rocblas_isamax_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount, int64_t *result);
rocblas_status rocblas_idamax_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount, int64_t *result);
rocblas_status rocblas_icamax_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_float_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 int64_t *result);
rocblas_status rocblas_izamax_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_double_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 int64_t *result);

/* The same for the smallest magnitude. */
rocblas_status rocblas_isamin(rocblas_handle handle, rocblas_int n, const float *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_idamin(rocblas_handle handle, rocblas_int n, const double *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_icamin(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_izamin(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                              rocblas_int incx, rocblas_int *result);
rocblas_status rocblas_isamin_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                      rocblas_int incx, rocblas_int batchCount,
                                      rocblas_int *result);
rocblas_status rocblas_idamin_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                      rocblas_int incx, rocblas_int batchCount,
                                      rocblas_int *result);
rocblas_status rocblas_icamin_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_float_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_izamin_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_double_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_isamin_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_idamin_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount, rocblas_int *result);
rocblas_status rocblas_icamin_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_float_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              rocblas_int *result);
rocblas_status rocblas_izamin_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_double_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              rocblas_int *result);
rocblas_status rocblas_isamin_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);
rocblas_status rocblas_idamin_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);
rocblas_status rocblas_icamin_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                 int64_t incx, int64_t *result);
rocblas_status rocblas_izamin_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                 int64_t incx, int64_t *result);
rocblas_status rocblas_isamin_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                         int64_t incx, int64_t batchCount, int64_t *result);
rocblas_status rocblas_idamin_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                         int64_t incx, int64_t batchCount, int64_t *result);
rocblas_status rocblas_icamin_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_float_complex *const *x, int64_t incx,
                                         int64_t batchCount, int64_t *result);
rocblas_status rocblas_izamin_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_double_complex *const *x, int64_t incx,
                                         int64_t batchCount, int64_t *result);
rocblas_status rocblas_isamin_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount, int64_t *result);
rocblas_status rocblas_idamin_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount, int64_t *result);
rocblas_status rocblas_icamin_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_float_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 int64_t *result);
rocblas_status rocblas_izamin_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_double_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 int64_t *result);

/* The sum of |re| + |im| over x. */
rocblas_status rocblas_sasum(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx,
                             float *result);
rocblas_status rocblas_dasum(rocblas_handle handle, rocblas_int n, const double *x,
                             rocblas_int incx, double *result);
rocblas_status rocblas_scasum(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                              rocblas_int incx, float *result);
rocblas_status rocblas_dzasum(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                              rocblas_int incx, double *result);
rocblas_status rocblas_sasum_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                     rocblas_int incx, rocblas_int batchCount, float *result);
rocblas_status rocblas_dasum_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                     rocblas_int incx, rocblas_int batchCount, double *result);
rocblas_status rocblas_scasum_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_float_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, float *result);
rocblas_status rocblas_dzasum_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_double_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, double *result);
rocblas_status rocblas_sasum_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount, float *result);
rocblas_status rocblas_dasum_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount, double *result);
rocblas_status rocblas_scasum_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_float_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              float *result);
rocblas_status rocblas_dzasum_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_double_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              double *result);
rocblas_status rocblas_sasum_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                                float *result);
rocblas_status rocblas_dasum_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                                double *result);
rocblas_status rocblas_scasum_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                 int64_t incx, float *result);
rocblas_status rocblas_dzasum_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                 int64_t incx, double *result);
rocblas_status rocblas_sasum_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                        int64_t incx, int64_t batchCount, float *result);
rocblas_status rocblas_dasum_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                        int64_t incx, int64_t batchCount, double *result);
rocblas_status rocblas_scasum_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_float_complex *const *x, int64_t incx,
                                         int64_t batchCount, float *result);
rocblas_status rocblas_dzasum_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_double_complex *const *x, int64_t incx,
                                         int64_t batchCount, double *result);
rocblas_status rocblas_sasum_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount, float *result);
rocblas_status rocblas_dasum_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount, double *result);
rocblas_status rocblas_scasum_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_float_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 float *result);
rocblas_status rocblas_dzasum_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_double_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 double *result);

/* The Euclidean norm of x. */
rocblas_status rocblas_snrm2(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx,
                             float *result);
rocblas_status rocblas_dnrm2(rocblas_handle handle, rocblas_int n, const double *x,
                             rocblas_int incx, double *result);
rocblas_status rocblas_scnrm2(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                              rocblas_int incx, float *result);
rocblas_status rocblas_dznrm2(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                              rocblas_int incx, double *result);
rocblas_status rocblas_snrm2_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                     rocblas_int incx, rocblas_int batchCount, float *result);
rocblas_status rocblas_dnrm2_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                     rocblas_int incx, rocblas_int batchCount, double *result);
rocblas_status rocblas_scnrm2_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_float_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, float *result);
rocblas_status rocblas_dznrm2_batched(rocblas_handle handle, rocblas_int n,
                                      const rocblas_double_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount, double *result);
rocblas_status rocblas_snrm2_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount, float *result);
rocblas_status rocblas_dnrm2_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount, double *result);
rocblas_status rocblas_scnrm2_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_float_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              float *result);
rocblas_status rocblas_dznrm2_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const rocblas_double_complex *x, rocblas_int incx,
                                              rocblas_stride stridex, rocblas_int batchCount,
                                              double *result);
rocblas_status rocblas_snrm2_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                                float *result);
rocblas_status rocblas_dnrm2_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                                double *result);
rocblas_status rocblas_scnrm2_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                 int64_t incx, float *result);
rocblas_status rocblas_dznrm2_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                 int64_t incx, double *result);
rocblas_status rocblas_snrm2_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                        int64_t incx, int64_t batchCount, float *result);
rocblas_status rocblas_dnrm2_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                        int64_t incx, int64_t batchCount, double *result);
rocblas_status rocblas_scnrm2_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_float_complex *const *x, int64_t incx,
                                         int64_t batchCount, float *result);
rocblas_status rocblas_dznrm2_batched_64(rocblas_handle handle, int64_t n,
                                         const rocblas_double_complex *const *x, int64_t incx,
                                         int64_t batchCount, double *result);
rocblas_status rocblas_snrm2_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount, float *result);
rocblas_status rocblas_dnrm2_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount, double *result);
rocblas_status rocblas_scnrm2_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_float_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 float *result);
rocblas_status rocblas_dznrm2_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const rocblas_double_complex *x, int64_t incx,
                                                 rocblas_stride stridex, int64_t batchCount,
                                                 double *result);

/* The sum of x[i] * y[i]. dotc conjugates x, and dotu does not. */
rocblas_status rocblas_sdot(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx,
                            const float *y, rocblas_int incy, float *result);
rocblas_status rocblas_ddot(rocblas_handle handle, rocblas_int n, const double *x, rocblas_int incx,
                            const double *y, rocblas_int incy, double *result);
rocblas_status rocblas_hdot(rocblas_handle handle, rocblas_int n, const rocblas_half *x,
                            rocblas_int incx, const rocblas_half *y, rocblas_int incy,
                            rocblas_half *result);
rocblas_status rocblas_bfdot(rocblas_handle handle, rocblas_int n, const rocblas_bfloat16 *x,
                             rocblas_int incx, const rocblas_bfloat16 *y, rocblas_int incy,
                             rocblas_bfloat16 *result);
rocblas_status rocblas_sdot_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                    rocblas_int incx, const float *const *y, rocblas_int incy,
                                    rocblas_int batchCount, float *result);
rocblas_status rocblas_ddot_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                    rocblas_int incx, const double *const *y, rocblas_int incy,
                                    rocblas_int batchCount, double *result);
rocblas_status rocblas_hdot_batched(rocblas_handle handle, rocblas_int n,
                                    const rocblas_half *const *x, rocblas_int incx,
                                    const rocblas_half *const *y, rocblas_int incy,
                                    rocblas_int batchCount, rocblas_half *result);
rocblas_status rocblas_bfdot_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_bfloat16 *const *x, rocblas_int incx,
                                     const rocblas_bfloat16 *const *y, rocblas_int incy,
                                     rocblas_int batchCount, rocblas_bfloat16 *result);
rocblas_status rocblas_sdot_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            const float *y, rocblas_int incy,
                                            rocblas_stride stridey, rocblas_int batchCount,
                                            float *result);
rocblas_status rocblas_ddot_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            const double *y, rocblas_int incy,
                                            rocblas_stride stridey, rocblas_int batchCount,
                                            double *result);
rocblas_status rocblas_hdot_strided_batched(rocblas_handle handle, rocblas_int n,
                                            const rocblas_half *x, rocblas_int incx,
                                            rocblas_stride stridex, const rocblas_half *y,
                                            rocblas_int incy, rocblas_stride stridey,
                                            rocblas_int batchCount, rocblas_half *result);
rocblas_status rocblas_bfdot_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_bfloat16 *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_bfloat16 *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount, rocblas_bfloat16 *result);
rocblas_status rocblas_sdot_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                               const float *y, int64_t incy, float *result);
rocblas_status rocblas_ddot_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                               const double *y, int64_t incy, double *result);
rocblas_status rocblas_hdot_64(rocblas_handle handle, int64_t n, const rocblas_half *x,
                               int64_t incx, const rocblas_half *y, int64_t incy,
                               rocblas_half *result);
rocblas_status rocblas_bfdot_64(rocblas_handle handle, int64_t n, const rocblas_bfloat16 *x,
                                int64_t incx, const rocblas_bfloat16 *y, int64_t incy,
                                rocblas_bfloat16 *result);
rocblas_status rocblas_sdot_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                       int64_t incx, const float *const *y, int64_t incy,
                                       int64_t batchCount, float *result);
rocblas_status rocblas_ddot_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                       int64_t incx, const double *const *y, int64_t incy,
                                       int64_t batchCount, double *result);
rocblas_status rocblas_hdot_batched_64(rocblas_handle handle, int64_t n,
                                       const rocblas_half *const *x, int64_t incx,
                                       const rocblas_half *const *y, int64_t incy,
                                       int64_t batchCount, rocblas_half *result);
rocblas_status rocblas_bfdot_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_bfloat16 *const *x, int64_t incx,
                                        const rocblas_bfloat16 *const *y, int64_t incy,
                                        int64_t batchCount, rocblas_bfloat16 *result);
rocblas_status rocblas_sdot_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                               int64_t incx, rocblas_stride stridex, const float *y,
                                               int64_t incy, rocblas_stride stridey,
                                               int64_t batchCount, float *result);
rocblas_status rocblas_ddot_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                               int64_t incx, rocblas_stride stridex,
                                               const double *y, int64_t incy,
                                               rocblas_stride stridey, int64_t batchCount,
                                               double *result);
rocblas_status rocblas_hdot_strided_batched_64(rocblas_handle handle, int64_t n,
                                               const rocblas_half *x, int64_t incx,
                                               rocblas_stride stridex, const rocblas_half *y,
                                               int64_t incy, rocblas_stride stridey,
                                               int64_t batchCount, rocblas_half *result);
rocblas_status rocblas_bfdot_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_bfloat16 *x, int64_t incx,
                                                rocblas_stride stridex, const rocblas_bfloat16 *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount, rocblas_bfloat16 *result);
rocblas_status rocblas_cdotu(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *result);
rocblas_status rocblas_zdotu(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *result);
rocblas_status rocblas_cdotu_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotu_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount, rocblas_double_complex *result);
rocblas_status rocblas_cdotu_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotu_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex,
                                             const rocblas_double_complex *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount,
                                             rocblas_double_complex *result);
rocblas_status rocblas_cdotu_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *result);
rocblas_status rocblas_zdotu_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                int64_t incx, const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *result);
rocblas_status rocblas_cdotu_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotu_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount, rocblas_double_complex *result);
rocblas_status rocblas_cdotu_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_float_complex *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount,
                                                rocblas_float_complex *result);
rocblas_status rocblas_zdotu_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_double_complex *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount,
                                                rocblas_double_complex *result);
rocblas_status rocblas_cdotc(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *result);
rocblas_status rocblas_zdotc(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *result);
rocblas_status rocblas_cdotc_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotc_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount, rocblas_double_complex *result);
rocblas_status rocblas_cdotc_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotc_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex,
                                             const rocblas_double_complex *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount,
                                             rocblas_double_complex *result);
rocblas_status rocblas_cdotc_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *result);
rocblas_status rocblas_zdotc_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                int64_t incx, const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *result);
rocblas_status rocblas_cdotc_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotc_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount, rocblas_double_complex *result);
rocblas_status rocblas_cdotc_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_float_complex *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount,
                                                rocblas_float_complex *result);
rocblas_status rocblas_zdotc_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_double_complex *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount,
                                                rocblas_double_complex *result);

/* y = alpha * x + y */
rocblas_status rocblas_saxpy(rocblas_handle handle, rocblas_int n, const float *alpha,
                             const float *x, rocblas_int incx, float *y, rocblas_int incy);
rocblas_status rocblas_daxpy(rocblas_handle handle, rocblas_int n, const double *alpha,
                             const double *x, rocblas_int incx, double *y, rocblas_int incy);
rocblas_status rocblas_caxpy(rocblas_handle handle, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, rocblas_float_complex *y, rocblas_int incy);
rocblas_status rocblas_zaxpy(rocblas_handle handle, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, rocblas_double_complex *y, rocblas_int incy);
rocblas_status rocblas_haxpy(rocblas_handle handle, rocblas_int n, const rocblas_half *alpha,
                             const rocblas_half *x, rocblas_int incx, rocblas_half *y,
                             rocblas_int incy);
rocblas_status rocblas_saxpy_batched(rocblas_handle handle, rocblas_int n, const float *alpha,
                                     const float *const *x, rocblas_int incx, float *const *y,
                                     rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_daxpy_batched(rocblas_handle handle, rocblas_int n, const double *alpha,
                                     const double *const *x, rocblas_int incx, double *const *y,
                                     rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_caxpy_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zaxpy_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_haxpy_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_half *alpha, const rocblas_half *const *x,
                                     rocblas_int incx, rocblas_half *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_saxpy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const float *alpha, const float *x, rocblas_int incx,
                                             rocblas_stride stridex, float *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_daxpy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const double *alpha, const double *x, rocblas_int incx,
                                             rocblas_stride stridex, double *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_caxpy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_zaxpy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_double_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_haxpy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_half *alpha, const rocblas_half *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_half *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_saxpy_64(rocblas_handle handle, int64_t n, const float *alpha,
                                const float *x, int64_t incx, float *y, int64_t incy);
rocblas_status rocblas_daxpy_64(rocblas_handle handle, int64_t n, const double *alpha,
                                const double *x, int64_t incx, double *y, int64_t incy);
rocblas_status rocblas_caxpy_64(rocblas_handle handle, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, rocblas_float_complex *y, int64_t incy);
rocblas_status rocblas_zaxpy_64(rocblas_handle handle, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                rocblas_double_complex *y, int64_t incy);
rocblas_status rocblas_haxpy_64(rocblas_handle handle, int64_t n, const rocblas_half *alpha,
                                const rocblas_half *x, int64_t incx, rocblas_half *y, int64_t incy);
rocblas_status rocblas_saxpy_batched_64(rocblas_handle handle, int64_t n, const float *alpha,
                                        const float *const *x, int64_t incx, float *const *y,
                                        int64_t incy, int64_t batchCount);
rocblas_status rocblas_daxpy_batched_64(rocblas_handle handle, int64_t n, const double *alpha,
                                        const double *const *x, int64_t incx, double *const *y,
                                        int64_t incy, int64_t batchCount);
rocblas_status rocblas_caxpy_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zaxpy_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_haxpy_batched_64(rocblas_handle handle, int64_t n, const rocblas_half *alpha,
                                        const rocblas_half *const *x, int64_t incx,
                                        rocblas_half *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_saxpy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const float *alpha, const float *x, int64_t incx,
                                                rocblas_stride stridex, float *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_daxpy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const double *alpha, const double *x, int64_t incx,
                                                rocblas_stride stridex, double *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_caxpy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_float_complex *alpha,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_float_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_zaxpy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_double_complex *alpha,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_double_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_haxpy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_half *alpha, const rocblas_half *x,
                                                int64_t incx, rocblas_stride stridex,
                                                rocblas_half *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);

/* y = x */
rocblas_status rocblas_scopy(rocblas_handle handle, rocblas_int n, const float *x, rocblas_int incx,
                             float *y, rocblas_int incy);
rocblas_status rocblas_dcopy(rocblas_handle handle, rocblas_int n, const double *x,
                             rocblas_int incx, double *y, rocblas_int incy);
rocblas_status rocblas_ccopy(rocblas_handle handle, rocblas_int n, const rocblas_float_complex *x,
                             rocblas_int incx, rocblas_float_complex *y, rocblas_int incy);
rocblas_status rocblas_zcopy(rocblas_handle handle, rocblas_int n, const rocblas_double_complex *x,
                             rocblas_int incx, rocblas_double_complex *y, rocblas_int incy);
rocblas_status rocblas_scopy_batched(rocblas_handle handle, rocblas_int n, const float *const *x,
                                     rocblas_int incx, float *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_dcopy_batched(rocblas_handle handle, rocblas_int n, const double *const *x,
                                     rocblas_int incx, double *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_ccopy_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zcopy_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_scopy_strided_batched(rocblas_handle handle, rocblas_int n, const float *x,
                                             rocblas_int incx, rocblas_stride stridex, float *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_dcopy_strided_batched(rocblas_handle handle, rocblas_int n, const double *x,
                                             rocblas_int incx, rocblas_stride stridex, double *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_ccopy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_zcopy_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_double_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_scopy_64(rocblas_handle handle, int64_t n, const float *x, int64_t incx,
                                float *y, int64_t incy);
rocblas_status rocblas_dcopy_64(rocblas_handle handle, int64_t n, const double *x, int64_t incx,
                                double *y, int64_t incy);
rocblas_status rocblas_ccopy_64(rocblas_handle handle, int64_t n, const rocblas_float_complex *x,
                                int64_t incx, rocblas_float_complex *y, int64_t incy);
rocblas_status rocblas_zcopy_64(rocblas_handle handle, int64_t n, const rocblas_double_complex *x,
                                int64_t incx, rocblas_double_complex *y, int64_t incy);
rocblas_status rocblas_scopy_batched_64(rocblas_handle handle, int64_t n, const float *const *x,
                                        int64_t incx, float *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_dcopy_batched_64(rocblas_handle handle, int64_t n, const double *const *x,
                                        int64_t incx, double *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_ccopy_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zcopy_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_scopy_strided_batched_64(rocblas_handle handle, int64_t n, const float *x,
                                                int64_t incx, rocblas_stride stridex, float *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_dcopy_strided_batched_64(rocblas_handle handle, int64_t n, const double *x,
                                                int64_t incx, rocblas_stride stridex, double *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_ccopy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_float_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_zcopy_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_double_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);

/* Exchanges x and y. */
rocblas_status rocblas_sswap(rocblas_handle handle, rocblas_int n, float *x, rocblas_int incx,
                             float *y, rocblas_int incy);
rocblas_status rocblas_dswap(rocblas_handle handle, rocblas_int n, double *x, rocblas_int incx,
                             double *y, rocblas_int incy);
rocblas_status rocblas_cswap(rocblas_handle handle, rocblas_int n, rocblas_float_complex *x,
                             rocblas_int incx, rocblas_float_complex *y, rocblas_int incy);
rocblas_status rocblas_zswap(rocblas_handle handle, rocblas_int n, rocblas_double_complex *x,
                             rocblas_int incx, rocblas_double_complex *y, rocblas_int incy);
rocblas_status rocblas_sswap_batched(rocblas_handle handle, rocblas_int n, float *const *x,
                                     rocblas_int incx, float *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_dswap_batched(rocblas_handle handle, rocblas_int n, double *const *x,
                                     rocblas_int incx, double *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_cswap_batched(rocblas_handle handle, rocblas_int n,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zswap_batched(rocblas_handle handle, rocblas_int n,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_sswap_strided_batched(rocblas_handle handle, rocblas_int n, float *x,
                                             rocblas_int incx, rocblas_stride stridex, float *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_dswap_strided_batched(rocblas_handle handle, rocblas_int n, double *x,
                                             rocblas_int incx, rocblas_stride stridex, double *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_cswap_strided_batched(rocblas_handle handle, rocblas_int n,
                                             rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_zswap_strided_batched(rocblas_handle handle, rocblas_int n,
                                             rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_double_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_sswap_64(rocblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                int64_t incy);
rocblas_status rocblas_dswap_64(rocblas_handle handle, int64_t n, double *x, int64_t incx,
                                double *y, int64_t incy);
rocblas_status rocblas_cswap_64(rocblas_handle handle, int64_t n, rocblas_float_complex *x,
                                int64_t incx, rocblas_float_complex *y, int64_t incy);
rocblas_status rocblas_zswap_64(rocblas_handle handle, int64_t n, rocblas_double_complex *x,
                                int64_t incx, rocblas_double_complex *y, int64_t incy);
rocblas_status rocblas_sswap_batched_64(rocblas_handle handle, int64_t n, float *const *x,
                                        int64_t incx, float *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_dswap_batched_64(rocblas_handle handle, int64_t n, double *const *x,
                                        int64_t incx, double *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_cswap_batched_64(rocblas_handle handle, int64_t n,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zswap_batched_64(rocblas_handle handle, int64_t n,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_sswap_strided_batched_64(rocblas_handle handle, int64_t n, float *x,
                                                int64_t incx, rocblas_stride stridex, float *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_dswap_strided_batched_64(rocblas_handle handle, int64_t n, double *x,
                                                int64_t incx, rocblas_stride stridex, double *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_cswap_strided_batched_64(rocblas_handle handle, int64_t n,
                                                rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_float_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_zswap_strided_batched_64(rocblas_handle handle, int64_t n,
                                                rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_double_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);

/* x = alpha * x. Cs and Zd scale a complex vector by a real number. */
rocblas_status rocblas_sscal(rocblas_handle handle, rocblas_int n, const float *alpha, float *x,
                             rocblas_int incx);
rocblas_status rocblas_dscal(rocblas_handle handle, rocblas_int n, const double *alpha, double *x,
                             rocblas_int incx);
rocblas_status rocblas_cscal(rocblas_handle handle, rocblas_int n,
                             const rocblas_float_complex *alpha, rocblas_float_complex *x,
                             rocblas_int incx);
rocblas_status rocblas_csscal(rocblas_handle handle, rocblas_int n, const float *alpha,
                              rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_zscal(rocblas_handle handle, rocblas_int n,
                             const rocblas_double_complex *alpha, rocblas_double_complex *x,
                             rocblas_int incx);
rocblas_status rocblas_zdscal(rocblas_handle handle, rocblas_int n, const double *alpha,
                              rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_sscal_batched(rocblas_handle handle, rocblas_int n, const float *alpha,
                                     float *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_dscal_batched(rocblas_handle handle, rocblas_int n, const double *alpha,
                                     double *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_cscal_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_csscal_batched(rocblas_handle handle, rocblas_int n, const float *alpha,
                                      rocblas_float_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount);
rocblas_status rocblas_zscal_batched(rocblas_handle handle, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_zdscal_batched(rocblas_handle handle, rocblas_int n, const double *alpha,
                                      rocblas_double_complex *const *x, rocblas_int incx,
                                      rocblas_int batchCount);
rocblas_status rocblas_sscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const float *alpha, float *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_dscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const double *alpha, double *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_cscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_float_complex *alpha,
                                             rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_csscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const float *alpha, rocblas_float_complex *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount);
rocblas_status rocblas_zscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                             const rocblas_double_complex *alpha,
                                             rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_zdscal_strided_batched(rocblas_handle handle, rocblas_int n,
                                              const double *alpha, rocblas_double_complex *x,
                                              rocblas_int incx, rocblas_stride stridex,
                                              rocblas_int batchCount);
rocblas_status rocblas_sscal_64(rocblas_handle handle, int64_t n, const float *alpha, float *x,
                                int64_t incx);
rocblas_status rocblas_dscal_64(rocblas_handle handle, int64_t n, const double *alpha, double *x,
                                int64_t incx);
rocblas_status rocblas_cscal_64(rocblas_handle handle, int64_t n,
                                const rocblas_float_complex *alpha, rocblas_float_complex *x,
                                int64_t incx);
rocblas_status rocblas_csscal_64(rocblas_handle handle, int64_t n, const float *alpha,
                                 rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_zscal_64(rocblas_handle handle, int64_t n,
                                const rocblas_double_complex *alpha, rocblas_double_complex *x,
                                int64_t incx);
rocblas_status rocblas_zdscal_64(rocblas_handle handle, int64_t n, const double *alpha,
                                 rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_sscal_batched_64(rocblas_handle handle, int64_t n, const float *alpha,
                                        float *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_dscal_batched_64(rocblas_handle handle, int64_t n, const double *alpha,
                                        double *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_cscal_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_csscal_batched_64(rocblas_handle handle, int64_t n, const float *alpha,
                                         rocblas_float_complex *const *x, int64_t incx,
                                         int64_t batchCount);
rocblas_status rocblas_zscal_batched_64(rocblas_handle handle, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_zdscal_batched_64(rocblas_handle handle, int64_t n, const double *alpha,
                                         rocblas_double_complex *const *x, int64_t incx,
                                         int64_t batchCount);
rocblas_status rocblas_sscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const float *alpha, float *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_dscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const double *alpha, double *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_cscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_float_complex *alpha,
                                                rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_csscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const float *alpha, rocblas_float_complex *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount);
rocblas_status rocblas_zscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                const rocblas_double_complex *alpha,
                                                rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_zdscal_strided_batched_64(rocblas_handle handle, int64_t n,
                                                 const double *alpha, rocblas_double_complex *x,
                                                 int64_t incx, rocblas_stride stridex,
                                                 int64_t batchCount);

/* Rotates each pair (x[i], y[i]) by the cosine c and the sine s. In Cs and Zd, s is real. */
rocblas_status rocblas_srot(rocblas_handle handle, rocblas_int n, float *x, rocblas_int incx,
                            float *y, rocblas_int incy, const float *c, const float *s);
rocblas_status rocblas_drot(rocblas_handle handle, rocblas_int n, double *x, rocblas_int incx,
                            double *y, rocblas_int incy, const double *c, const double *s);
rocblas_status rocblas_crot(rocblas_handle handle, rocblas_int n, rocblas_float_complex *x,
                            rocblas_int incx, rocblas_float_complex *y, rocblas_int incy,
                            const float *c, const rocblas_float_complex *s);
rocblas_status rocblas_csrot(rocblas_handle handle, rocblas_int n, rocblas_float_complex *x,
                             rocblas_int incx, rocblas_float_complex *y, rocblas_int incy,
                             const float *c, const float *s);
rocblas_status rocblas_zrot(rocblas_handle handle, rocblas_int n, rocblas_double_complex *x,
                            rocblas_int incx, rocblas_double_complex *y, rocblas_int incy,
                            const double *c, const rocblas_double_complex *s);
rocblas_status rocblas_zdrot(rocblas_handle handle, rocblas_int n, rocblas_double_complex *x,
                             rocblas_int incx, rocblas_double_complex *y, rocblas_int incy,
                             const double *c, const double *s);
rocblas_status rocblas_srot_batched(rocblas_handle handle, rocblas_int n, float *const *x,
                                    rocblas_int incx, float *const *y, rocblas_int incy,
                                    const float *c, const float *s, rocblas_int batchCount);
rocblas_status rocblas_drot_batched(rocblas_handle handle, rocblas_int n, double *const *x,
                                    rocblas_int incx, double *const *y, rocblas_int incy,
                                    const double *c, const double *s, rocblas_int batchCount);
rocblas_status rocblas_crot_batched(rocblas_handle handle, rocblas_int n,
                                    rocblas_float_complex *const *x, rocblas_int incx,
                                    rocblas_float_complex *const *y, rocblas_int incy,
                                    const float *c, const rocblas_float_complex *s,
                                    rocblas_int batchCount);
rocblas_status rocblas_csrot_batched(rocblas_handle handle, rocblas_int n,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     const float *c, const float *s, rocblas_int batchCount);
rocblas_status rocblas_zrot_batched(rocblas_handle handle, rocblas_int n,
                                    rocblas_double_complex *const *x, rocblas_int incx,
                                    rocblas_double_complex *const *y, rocblas_int incy,
                                    const double *c, const rocblas_double_complex *s,
                                    rocblas_int batchCount);
rocblas_status rocblas_zdrot_batched(rocblas_handle handle, rocblas_int n,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     const double *c, const double *s, rocblas_int batchCount);
rocblas_status rocblas_srot_strided_batched(rocblas_handle handle, rocblas_int n, float *x,
                                            rocblas_int incx, rocblas_stride stridex, float *y,
                                            rocblas_int incy, rocblas_stride stridey,
                                            const float *c, const float *s, rocblas_int batchCount);
rocblas_status rocblas_drot_strided_batched(rocblas_handle handle, rocblas_int n, double *x,
                                            rocblas_int incx, rocblas_stride stridex, double *y,
                                            rocblas_int incy, rocblas_stride stridey,
                                            const double *c, const double *s,
                                            rocblas_int batchCount);
rocblas_status rocblas_crot_strided_batched(rocblas_handle handle, rocblas_int n,
                                            rocblas_float_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_float_complex *y,
                                            rocblas_int incy, rocblas_stride stridey,
                                            const float *c, const rocblas_float_complex *s,
                                            rocblas_int batchCount);
rocblas_status rocblas_csrot_strided_batched(rocblas_handle handle, rocblas_int n,
                                             rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             const float *c, const float *s,
                                             rocblas_int batchCount);
rocblas_status rocblas_zrot_strided_batched(rocblas_handle handle, rocblas_int n,
                                            rocblas_double_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_double_complex *y,
                                            rocblas_int incy, rocblas_stride stridey,
                                            const double *c, const rocblas_double_complex *s,
                                            rocblas_int batchCount);
rocblas_status rocblas_zdrot_strided_batched(rocblas_handle handle, rocblas_int n,
                                             rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_double_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             const double *c, const double *s,
                                             rocblas_int batchCount);
rocblas_status rocblas_srot_64(rocblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
                               int64_t incy, const float *c, const float *s);
rocblas_status rocblas_drot_64(rocblas_handle handle, int64_t n, double *x, int64_t incx, double *y,
                               int64_t incy, const double *c, const double *s);
rocblas_status rocblas_crot_64(rocblas_handle handle, int64_t n, rocblas_float_complex *x,
                               int64_t incx, rocblas_float_complex *y, int64_t incy, const float *c,
                               const rocblas_float_complex *s);
rocblas_status rocblas_csrot_64(rocblas_handle handle, int64_t n, rocblas_float_complex *x,
                                int64_t incx, rocblas_float_complex *y, int64_t incy,
                                const float *c, const float *s);
rocblas_status rocblas_zrot_64(rocblas_handle handle, int64_t n, rocblas_double_complex *x,
                               int64_t incx, rocblas_double_complex *y, int64_t incy,
                               const double *c, const rocblas_double_complex *s);
rocblas_status rocblas_zdrot_64(rocblas_handle handle, int64_t n, rocblas_double_complex *x,
                                int64_t incx, rocblas_double_complex *y, int64_t incy,
                                const double *c, const double *s);
rocblas_status rocblas_srot_batched_64(rocblas_handle handle, int64_t n, float *const *x,
                                       int64_t incx, float *const *y, int64_t incy, const float *c,
                                       const float *s, int64_t batchCount);
rocblas_status rocblas_drot_batched_64(rocblas_handle handle, int64_t n, double *const *x,
                                       int64_t incx, double *const *y, int64_t incy,
                                       const double *c, const double *s, int64_t batchCount);
rocblas_status rocblas_crot_batched_64(rocblas_handle handle, int64_t n,
                                       rocblas_float_complex *const *x, int64_t incx,
                                       rocblas_float_complex *const *y, int64_t incy,
                                       const float *c, const rocblas_float_complex *s,
                                       int64_t batchCount);
rocblas_status rocblas_csrot_batched_64(rocblas_handle handle, int64_t n,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        const float *c, const float *s, int64_t batchCount);
rocblas_status rocblas_zrot_batched_64(rocblas_handle handle, int64_t n,
                                       rocblas_double_complex *const *x, int64_t incx,
                                       rocblas_double_complex *const *y, int64_t incy,
                                       const double *c, const rocblas_double_complex *s,
                                       int64_t batchCount);
rocblas_status rocblas_zdrot_batched_64(rocblas_handle handle, int64_t n,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        const double *c, const double *s, int64_t batchCount);
rocblas_status rocblas_srot_strided_batched_64(rocblas_handle handle, int64_t n, float *x,
                                               int64_t incx, rocblas_stride stridex, float *y,
                                               int64_t incy, rocblas_stride stridey, const float *c,
                                               const float *s, int64_t batchCount);
rocblas_status rocblas_drot_strided_batched_64(rocblas_handle handle, int64_t n, double *x,
                                               int64_t incx, rocblas_stride stridex, double *y,
                                               int64_t incy, rocblas_stride stridey,
                                               const double *c, const double *s,
                                               int64_t batchCount);
rocblas_status rocblas_crot_strided_batched_64(rocblas_handle handle, int64_t n,
                                               rocblas_float_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_float_complex *y,
                                               int64_t incy, rocblas_stride stridey, const float *c,
                                               const rocblas_float_complex *s, int64_t batchCount);
rocblas_status rocblas_csrot_strided_batched_64(rocblas_handle handle, int64_t n,
                                                rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_float_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                const float *c, const float *s, int64_t batchCount);
rocblas_status rocblas_zrot_strided_batched_64(rocblas_handle handle, int64_t n,
                                               rocblas_double_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_double_complex *y,
                                               int64_t incy, rocblas_stride stridey,
                                               const double *c, const rocblas_double_complex *s,
                                               int64_t batchCount);
rocblas_status rocblas_zdrot_strided_batched_64(rocblas_handle handle, int64_t n,
                                                rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_double_complex *y,
                                                int64_t incy, rocblas_stride stridey,
                                                const double *c, const double *s,
                                                int64_t batchCount);

/* Finds the rotation that turns (a, b) into (r, 0), and stores r in a. */
rocblas_status rocblas_srotg(rocblas_handle handle, float *a, float *b, float *c, float *s);
rocblas_status rocblas_drotg(rocblas_handle handle, double *a, double *b, double *c, double *s);
rocblas_status rocblas_crotg(rocblas_handle handle, rocblas_float_complex *a,
                             rocblas_float_complex *b, float *c, rocblas_float_complex *s);
rocblas_status rocblas_zrotg(rocblas_handle handle, rocblas_double_complex *a,
                             rocblas_double_complex *b, double *c, rocblas_double_complex *s);
rocblas_status rocblas_srotg_batched(rocblas_handle handle, float *const *a, float *const *b,
                                     float *const *c, float *const *s, rocblas_int batchCount);
rocblas_status rocblas_drotg_batched(rocblas_handle handle, double *const *a, double *const *b,
                                     double *const *c, double *const *s, rocblas_int batchCount);
rocblas_status rocblas_crotg_batched(rocblas_handle handle, rocblas_float_complex *const *a,
                                     rocblas_float_complex *const *b, float *const *c,
                                     rocblas_float_complex *const *s, rocblas_int batchCount);
rocblas_status rocblas_zrotg_batched(rocblas_handle handle, rocblas_double_complex *const *a,
                                     rocblas_double_complex *const *b, double *const *c,
                                     rocblas_double_complex *const *s, rocblas_int batchCount);
rocblas_status rocblas_srotg_strided_batched(rocblas_handle handle, float *a,
                                             rocblas_stride stridea, float *b,
                                             rocblas_stride strideb, float *c,
                                             rocblas_stride stridec, float *s,
                                             rocblas_stride strides, rocblas_int batchCount);
rocblas_status rocblas_drotg_strided_batched(rocblas_handle handle, double *a,
                                             rocblas_stride stridea, double *b,
                                             rocblas_stride strideb, double *c,
                                             rocblas_stride stridec, double *s,
                                             rocblas_stride strides, rocblas_int batchCount);
rocblas_status rocblas_crotg_strided_batched(rocblas_handle handle, rocblas_float_complex *a,
                                             rocblas_stride stridea, rocblas_float_complex *b,
                                             rocblas_stride strideb, float *c,
                                             rocblas_stride stridec, rocblas_float_complex *s,
                                             rocblas_stride strides, rocblas_int batchCount);
rocblas_status rocblas_zrotg_strided_batched(rocblas_handle handle, rocblas_double_complex *a,
                                             rocblas_stride stridea, rocblas_double_complex *b,
                                             rocblas_stride strideb, double *c,
                                             rocblas_stride stridec, rocblas_double_complex *s,
                                             rocblas_stride strides, rocblas_int batchCount);
rocblas_status rocblas_srotg_64(rocblas_handle handle, float *a, float *b, float *c, float *s);
rocblas_status rocblas_drotg_64(rocblas_handle handle, double *a, double *b, double *c, double *s);
rocblas_status rocblas_crotg_64(rocblas_handle handle, rocblas_float_complex *a,
                                rocblas_float_complex *b, float *c, rocblas_float_complex *s);
rocblas_status rocblas_zrotg_64(rocblas_handle handle, rocblas_double_complex *a,
                                rocblas_double_complex *b, double *c, rocblas_double_complex *s);
rocblas_status rocblas_srotg_batched_64(rocblas_handle handle, float *const *a, float *const *b,
                                        float *const *c, float *const *s, int64_t batchCount);
rocblas_status rocblas_drotg_batched_64(rocblas_handle handle, double *const *a, double *const *b,
                                        double *const *c, double *const *s, int64_t batchCount);
rocblas_status rocblas_crotg_batched_64(rocblas_handle handle, rocblas_float_complex *const *a,
                                        rocblas_float_complex *const *b, float *const *c,
                                        rocblas_float_complex *const *s, int64_t batchCount);
rocblas_status rocblas_zrotg_batched_64(rocblas_handle handle, rocblas_double_complex *const *a,
                                        rocblas_double_complex *const *b, double *const *c,
                                        rocblas_double_complex *const *s, int64_t batchCount);
rocblas_status rocblas_srotg_strided_batched_64(rocblas_handle handle, float *a,
                                                rocblas_stride stridea, float *b,
                                                rocblas_stride strideb, float *c,
                                                rocblas_stride stridec, float *s,
                                                rocblas_stride strides, int64_t batchCount);
rocblas_status rocblas_drotg_strided_batched_64(rocblas_handle handle, double *a,
                                                rocblas_stride stridea, double *b,
                                                rocblas_stride strideb, double *c,
                                                rocblas_stride stridec, double *s,
                                                rocblas_stride strides, int64_t batchCount);
rocblas_status rocblas_crotg_strided_batched_64(rocblas_handle handle, rocblas_float_complex *a,
                                                rocblas_stride stridea, rocblas_float_complex *b,
                                                rocblas_stride strideb, float *c,
                                                rocblas_stride stridec, rocblas_float_complex *s,
                                                rocblas_stride strides, int64_t batchCount);
rocblas_status rocblas_zrotg_strided_batched_64(rocblas_handle handle, rocblas_double_complex *a,
                                                rocblas_stride stridea, rocblas_double_complex *b,
                                                rocblas_stride strideb, double *c,
                                                rocblas_stride stridec, rocblas_double_complex *s,
                                                rocblas_stride strides, int64_t batchCount);

/* rotm applies a modified Givens rotation, whose five numbers rotmg finds. */
rocblas_status rocblas_srotm(rocblas_handle handle, rocblas_int n, float *x, rocblas_int incx,
                             float *y, rocblas_int incy, const float *param);
rocblas_status rocblas_drotm(rocblas_handle handle, rocblas_int n, double *x, rocblas_int incx,
                             double *y, rocblas_int incy, const double *param);
rocblas_status rocblas_srotm_batched(rocblas_handle handle, rocblas_int n, float *const *x,
                                     rocblas_int incx, float *const *y, rocblas_int incy,
                                     const float *const *param, rocblas_int batchCount);
rocblas_status rocblas_drotm_batched(rocblas_handle handle, rocblas_int n, double *const *x,
                                     rocblas_int incx, double *const *y, rocblas_int incy,
                                     const double *const *param, rocblas_int batchCount);
rocblas_status rocblas_srotm_strided_batched(rocblas_handle handle, rocblas_int n, float *x,
                                             rocblas_int incx, rocblas_stride stridex, float *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             const float *param, rocblas_stride strideparam,
                                             rocblas_int batchCount);
rocblas_status rocblas_drotm_strided_batched(rocblas_handle handle, rocblas_int n, double *x,
                                             rocblas_int incx, rocblas_stride stridex, double *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             const double *param, rocblas_stride strideparam,
                                             rocblas_int batchCount);
rocblas_status rocblas_srotm_64(rocblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                int64_t incy, const float *param);
rocblas_status rocblas_drotm_64(rocblas_handle handle, int64_t n, double *x, int64_t incx,
                                double *y, int64_t incy, const double *param);
rocblas_status rocblas_srotm_batched_64(rocblas_handle handle, int64_t n, float *const *x,
                                        int64_t incx, float *const *y, int64_t incy,
                                        const float *const *param, int64_t batchCount);
rocblas_status rocblas_drotm_batched_64(rocblas_handle handle, int64_t n, double *const *x,
                                        int64_t incx, double *const *y, int64_t incy,
                                        const double *const *param, int64_t batchCount);
rocblas_status rocblas_srotm_strided_batched_64(rocblas_handle handle, int64_t n, float *x,
                                                int64_t incx, rocblas_stride stridex, float *y,
                                                int64_t incy, rocblas_stride stridey,
                                                const float *param, rocblas_stride strideparam,
                                                int64_t batchCount);
rocblas_status rocblas_drotm_strided_batched_64(rocblas_handle handle, int64_t n, double *x,
                                                int64_t incx, rocblas_stride stridex, double *y,
                                                int64_t incy, rocblas_stride stridey,
                                                const double *param, rocblas_stride strideparam,
                                                int64_t batchCount);
rocblas_status rocblas_srotmg(rocblas_handle handle, float *d1, float *d2, float *x1,
                              const float *y1, float *param);
rocblas_status rocblas_drotmg(rocblas_handle handle, double *d1, double *d2, double *x1,
                              const double *y1, double *param);
rocblas_status rocblas_srotmg_batched(rocblas_handle handle, float *const *d1, float *const *d2,
                                      float *const *x1, const float *const *y1, float *const *param,
                                      rocblas_int batchCount);
rocblas_status rocblas_drotmg_batched(rocblas_handle handle, double *const *d1, double *const *d2,
                                      double *const *x1, const double *const *y1,
                                      double *const *param, rocblas_int batchCount);
rocblas_status rocblas_srotmg_strided_batched(rocblas_handle handle, float *d1,
                                              rocblas_stride strided1, float *d2,
                                              rocblas_stride strided2, float *x1,
                                              rocblas_stride stridex1, const float *y1,
                                              rocblas_stride stridey1, float *param,
                                              rocblas_stride strideparam, rocblas_int batchCount);
rocblas_status rocblas_drotmg_strided_batched(rocblas_handle handle, double *d1,
                                              rocblas_stride strided1, double *d2,
                                              rocblas_stride strided2, double *x1,
                                              rocblas_stride stridex1, const double *y1,
                                              rocblas_stride stridey1, double *param,
                                              rocblas_stride strideparam, rocblas_int batchCount);
rocblas_status rocblas_srotmg_64(rocblas_handle handle, float *d1, float *d2, float *x1,
                                 const float *y1, float *param);
rocblas_status rocblas_drotmg_64(rocblas_handle handle, double *d1, double *d2, double *x1,
                                 const double *y1, double *param);
rocblas_status rocblas_srotmg_batched_64(rocblas_handle handle, float *const *d1, float *const *d2,
                                         float *const *x1, const float *const *y1,
                                         float *const *param, int64_t batchCount);
rocblas_status rocblas_drotmg_batched_64(rocblas_handle handle, double *const *d1,
                                         double *const *d2, double *const *x1,
                                         const double *const *y1, double *const *param,
                                         int64_t batchCount);
rocblas_status rocblas_srotmg_strided_batched_64(rocblas_handle handle, float *d1,
                                                 rocblas_stride strided1, float *d2,
                                                 rocblas_stride strided2, float *x1,
                                                 rocblas_stride stridex1, const float *y1,
                                                 rocblas_stride stridey1, float *param,
                                                 rocblas_stride strideparam, int64_t batchCount);
rocblas_status rocblas_drotmg_strided_batched_64(rocblas_handle handle, double *d1,
                                                 rocblas_stride strided1, double *d2,
                                                 rocblas_stride strided2, double *x1,
                                                 rocblas_stride stridex1, const double *y1,
                                                 rocblas_stride stridey1, double *param,
                                                 rocblas_stride strideparam, int64_t batchCount);
