/* What nvcc says about itself. Builds read these texts, so they have the form of NVIDIA's. */
#ifndef ANYHIP_HIPCC_NVCC_REPORTS_H
#define ANYHIP_HIPCC_NVCC_REPORTS_H

/* Answers the flag of this long name, such as "version". */
void nvcc_report(const char *name);

/* The lines of -v from which CMake learns the toolkit's folders and how to link. */
void nvcc_report_settings(unsigned capability);

/* The line of -Xcompiler=-v from which CMake learns what another language's link must add. */
void nvcc_report_libraries(void);

#endif
