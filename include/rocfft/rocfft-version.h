/* The release of rocFFT whose interface this is. */
#pragma once

#define rocfft_version_major 1
#define rocfft_version_minor 0
#define rocfft_version_patch 34
