// An element of the array of structs, the same in kernels and on the host.
#pragma once

struct Particle {
    float x, y, z;
    float vx, vy, vz;
    int bounces;
};
