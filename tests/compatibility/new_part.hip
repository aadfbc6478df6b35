/* Device code of today, for version1_part.o to call. */
__attribute__((device)) int new_function(int value) { return 3 * value; }
