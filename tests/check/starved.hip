/* The code object of starved.c. The kernel meets most of what the checker allocates for, and then
 * writes past the end of `out`. */
struct triple {
    int values[3];
};

__attribute__((device)) int counter;

extern "C" __attribute__((global)) void overrun(triple *out, const triple *in) {
    __attribute__((shared)) triple tile;
    tile = *in;
    tile.values[0] += __atomic_add_fetch(&counter, 1, __ATOMIC_RELAXED);
    out[0] = tile;
    out[1].values[0] = 0;
}
