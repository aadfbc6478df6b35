/* printf writes a record for the host to format, as support/ptx_abi.h describes. The driver's own
 * printf drops output when its buffer is full, and lacks conversions such as %zu. */
#include "support/format_parser.h"
#include "support/ptx_abi.h"

enum {
    /* A longer string is cut, so that several still fit in the ring. */
    LONGEST_TEXT = 1 << 16,
    /* Shorter floods the bus with reads while the ring is full; longer delays each writer. */
    WAIT_NANOSECONDS = 100000,
};

extern __attribute__((address_space(1))) struct ptx_printer printer __asm__(PTX_PRINTER_SYMBOL);

/* Without a ring, it only counts the words. */
struct writer {
    volatile struct ptx_ring *ring;
    uint64_t position;
};

static void put_word(struct writer *writer, uint64_t word) {
    if (writer->ring) writer->ring->words[writer->position % PTX_RING_WORDS] = word;
    writer->position++;
}

/* Reads no further than `limit`, since a string with a precision need not end. */
static void put_text(struct writer *writer, const char *text, unsigned limit) {
    uint64_t word = 0;
    for (unsigned i = 0; i < limit && text[i]; i++) {
        word |= (uint64_t)(unsigned char)text[i] << (8 * (i % 8));
        if (i % 8 != 7) continue;
        put_word(writer, word);
        word = 0;
    }
    put_word(writer, word);
}

__attribute__((noinline)) static uint64_t put_body(struct writer writer, const char *format,
                                                   const uint64_t *slots, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) put_word(&writer, slots[i]);
    put_text(&writer, format, UINT32_MAX);
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const struct format_piece piece = format_next(&cursor);
        if (piece.letter == 's' && piece.value)
            put_text(&writer, (const char *)piece.value,
                     piece.precision < 0 ? LONGEST_TEXT : piece.precision);
    }
    return writer.position;
}

/* Only the host learns the length of the text, so this returns the number of arguments. */
__attribute__((noinline)) int __anyhip_printf(const char *format, const uint64_t *slots,
                                              uint32_t count) {
    if (!format) return -1;
    const uint64_t length = 1 + put_body((struct writer){0}, format, slots, count);
    if (length > PTX_RING_WORDS) return -1;

    volatile struct ptx_ring *ring = printer.ring;
    const uint64_t start = __nvvm_atom_add_gen_ll((long long *)printer.reserved, (long long)length);
    while (start + length - ring->consumed > PTX_RING_WORDS) __nvvm_nanosleep(WAIT_NANOSECONDS);
    put_body((struct writer){ring, start + 1}, format, slots, count);
    __nvvm_membar_sys();
    ring->words[start % PTX_RING_WORDS] = length | (uint64_t)count << 32;
    return (int)count;
}
