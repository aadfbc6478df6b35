/* The release of hipFFT whose interface this is. */
#pragma once

#define hipfftVersionMajor 1
#define hipfftVersionMinor 0
#define hipfftVersionPatch 20
