#include <hip/hip_runtime_api.h>

#include <stdio.h>

int main(void) {
    int count = 0;
    if (hipGetDeviceCount(&count) != hipSuccess) return 1;
    printf("%d device", count);
    return 0;
}
