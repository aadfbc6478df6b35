/* printf writes a record for the host to format, as contract/ptx_abi.h describes. The driver's own
 * printf drops output when its buffer is full, and lacks conversions such as %zu. */
#include "compiler/ptx/library/locks.h"
#include "contract/format_parser.h"
#include "contract/ptx_abi.h"

/* While the ring is full. Shorter floods the bus with reads; longer delays each writer. */
enum { FULL_RING_NANOSECONDS = 100000 };

extern __attribute__((address_space(1))) struct ptx_printer printer __asm__(PTX_PRINTER_SYMBOL);

/* Without a ring, it only counts the words. */
struct record_writer {
    volatile struct ptx_ring *ring;
    uint64_t position;
    uint64_t piece_start, piece_end, record_end;
};

static void begin_piece(struct record_writer *writer) {
    const uint64_t left = writer->record_end - writer->position;
    writer->piece_start = writer->position++;
    writer->piece_end = writer->piece_start + (left < PTX_PIECE_WORDS ? left : PTX_PIECE_WORDS);
    while (writer->piece_end - writer->ring->consumed > PTX_RING_WORDS)
        __nvvm_nanosleep(FULL_RING_NANOSECONDS);
}

static void end_piece(const struct record_writer *writer) {
    __nvvm_membar_sys();
    writer->ring->words[writer->piece_start % PTX_RING_WORDS] =
        (writer->piece_end - writer->piece_start) |
        (writer->piece_end != writer->record_end ? PTX_PIECE_CONTINUES : 0);
}

/* A string that another thread changes may have grown since it was counted. */
static void put_word(struct record_writer *writer, uint64_t word) {
    if (!writer->ring) {
        writer->position++;
    } else if (writer->position != writer->record_end) {
        if (writer->position == writer->piece_end) begin_piece(writer);
        writer->ring->words[writer->position++ % PTX_RING_WORDS] = word;
        if (writer->position == writer->piece_end) end_piece(writer);
    }
}

/* Reads no further than `limit`, since a string with a precision need not end. */
static void put_text(struct record_writer *writer, const char *text, uint64_t limit) {
    uint64_t word = 0;
    for (uint64_t i = 0; i < limit && text[i]; i++) {
        word |= (uint64_t)(unsigned char)text[i] << (8 * (i % 8));
        if (i % 8 != 7) continue;
        put_word(writer, word);
        word = 0;
    }
    put_word(writer, word);
}

__attribute__((noinline)) static uint64_t put_record(struct record_writer writer,
                                                     const char *format, const uint64_t *slots,
                                                     uint32_t count, uint32_t answer) {
    put_word(&writer, count);
    put_word(&writer, answer);
    for (uint32_t i = 0; i < count; i++) put_word(&writer, slots[i]);
    put_text(&writer, format, UINT64_MAX);
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const struct format_piece piece = format_next(&cursor);
        if (piece.letter == 's' && piece.value)
            put_text(&writer, (const char *)piece.value,
                     piece.precision < 0 ? UINT64_MAX : (uint64_t)piece.precision);
    }
    while (writer.position < writer.record_end) put_word(&writer, 0);
    return writer.position;
}

__attribute__((noinline)) static void send(const char *format, const uint64_t *slots,
                                           uint32_t count, uint32_t answer) {
    const uint64_t words = put_record((struct record_writer){0}, format, slots, count, answer);
    const uint64_t length = words + ((words + PTX_PIECE_WORDS - 2) / (PTX_PIECE_WORDS - 1));
    const uint64_t start = FETCH_ADD(printer.state->reserved, length);
    put_record((struct record_writer){printer.ring, start, start, start, start + length}, format,
               slots, count, answer);
}

/* For calls whose result is not used. */
int __anyhip_printf(const char *format, const uint64_t *slots, uint32_t count) {
    if (format) send(format, slots, count, PTX_ANSWERS);
    return 0;
}

__attribute__((noinline)) int __anyhip_counted_printf(const char *format, const uint64_t *slots,
                                                      uint32_t count) {
    if (!format) return -1;
    const uint32_t index = FETCH_ADD(printer.state->answers_taken, 1) % PTX_ANSWERS;
    volatile uint64_t *answer = &printer.ring->answers[index];
    lock(&printer.state->answer_locks[index], FULL_RING_NANOSECONDS);
    *answer = 0;
    send(format, slots, count, index);
    while (*answer == 0) __nvvm_nanosleep(FULL_RING_NANOSECONDS);
    const uint64_t length = *answer - 1;
    unlock(&printer.state->answer_locks[index]);
    return length < INT32_MAX ? (int)length : INT32_MAX;
}
