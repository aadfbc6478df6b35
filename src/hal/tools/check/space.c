#include "hal/tools/check/space.h"

#include "base/array.h"
#include "base/file.h"
#include "base/shared_file.h"
#include "hal/cpu/sharing.h"
#include "hal/tools/check/device.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    ALIGNMENT = 256,
    /* The first regions stand far apart, so that a stray access seldom lands in a neighbour. That
     * costs a few pages each, so later ones keep only their own size apart. */
    SPACIOUS_REGIONS = 1024,
    SPACIOUS_GAP = 1 << 20,
    MAX_GAP = 1 << 30,
    /* Each host region with closed pages around it takes two of a process's 65530 mappings. */
    MAX_FENCED_REGIONS = 8192,
    /* Of a region whose shadow gets large pages, and so mappings of its own. A smaller one would
     * seldom hold a whole large page. */
    LARGE_REGION_BYTES = 4 << 20,
    /* Freed regions are kept to explain a later use. More cost only memory. */
    REMEMBERED_FREES = 16384,
};

/* The bytes whose states fill one page. */
#define STATE_PAGE_SPAN ((uint64_t)PAGE_BYTES * GRANULE_BYTES)

/* The device's or the host's half of the space. */
struct half {
    uint64_t start, cursor;
    ARRAY(struct check_region *) regions; /* by offset */
    size_t live;
};

struct space space;

/* All under `lock`. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct half halves[2];
static ARRAY(struct check_region *) outside;
static uint64_t added_count, freed_count;
static bool backed;

/* A file's mapping replaces the reservation at `start`. */
static void *map_at(void *start, uint64_t bytes, int protection, int file, uint64_t offset) {
    int flags = MAP_NORESERVE | (file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED | MAP_FIXED);
    start = mmap(start, bytes, protection, flags, file, (off_t)offset);
    if (start == MAP_FAILED) return NULL;
    madvise(start, bytes, MADV_DONTDUMP);
    madvise(start, bytes, MADV_NOHUGEPAGE);
    return start;
}

static void *map(void *start, uint64_t bytes, int protection, int file) {
    return map_at(start, bytes, protection, file, 0);
}

/* A closed page comes first, to stop an overrun of the host's buffer below. */
static void *reserve(uint64_t bytes, int protection) {
    char *start = map(NULL, PAGE_BYTES + bytes, protection, -1);
    return start && mprotect(start, PAGE_BYTES, PROT_NONE) == 0 ? start + PAGE_BYTES : NULL;
}

static void *reserve_shadow(uint64_t span, size_t entry_bytes) {
    return reserve(SPACE_BYTES / span * entry_bytes, PROT_READ | PROT_WRITE);
}

bool space_open(void) {
    if (!file_size_allowed(SPACE_BYTES)) return false;
    halves[1].start = halves[1].cursor = SPACE_HOST_START;
    space.program_view = map(NULL, SPACE_BYTES, PROT_NONE, -1);
    space.open_view = reserve(SPACE_BYTES, PROT_NONE);
    space.states = reserve_shadow(GRANULE_BYTES, sizeof *space.states);
    space.writes = reserve_shadow(GRANULE_BYTES, sizeof *space.writes);
    space.lines = reserve_shadow(LINE_BYTES, sizeof *space.lines);
    space.pages = reserve_shadow(PAGE_BYTES, sizeof *space.pages);
    bool complete = space.program_view && space.open_view && space.states && space.writes;
    for (int i = 0; i < READ_CELLS; i++) {
        space.reads[i] = reserve_shadow(GRANULE_BYTES, sizeof *space.reads[i]);
        complete = complete && space.reads[i];
    }
    return complete && space.lines && space.pages;
}

/* Not called before the first allocation: else the children of a process that has only listed the
 * devices would share device memory. */
static bool back_views(void) {
    if (backed) return true;
    int file = shared_file_create(CPU_MEMORY_FILE, SPACE_BYTES);
    if (file < 0) return false;
    backed = map(space.program_view, SPACE_BYTES, PROT_NONE, file) &&
             map(space.open_view, SPACE_BYTES, PROT_READ | PROT_WRITE, file);
    if (backed)
        space.file = file;
    else
        close(file);
    return backed;
}

static uint64_t align_down(uint64_t value, uint64_t alignment) { return value & ~(alignment - 1); }

bool space_protect(uint64_t offset, uint64_t size, int protection) {
    uint64_t first = align_down(offset, PAGE_BYTES);
    return mprotect(space.program_view + first, offset + size - first, protection) == 0;
}

static bool lies_in_space(enum region_kind kind) { return kind <= REGION_PINNED; }
static bool host_may_touch(enum region_kind kind) {
    return kind == REGION_MANAGED || kind == REGION_PINNED;
}
static struct half *half_of(uint64_t offset) { return &halves[offset >= SPACE_HOST_START]; }
static uint64_t end_of(const struct check_region *region) { return region->offset + region->size; }

/* The index of the first region that ends after `offset`. */
static size_t search(const struct half *half, uint64_t offset) {
    size_t low = 0;
    for (size_t high = half->regions.count; low < high;) {
        size_t middle = low + ((high - low) / 2);
        if (end_of(half->regions.items[middle]) > offset)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* Replaces the freed regions in [first, last) by `region`. The array has room for one more. */
static void splice_region(struct half *half, size_t first, size_t last,
                          struct check_region *region) {
    struct check_region **items = half->regions.items;
    for (size_t i = first; i < last; i++) free(items[i]);
    memmove((void *)(items + first + 1), (void *)(items + last),
            (half->regions.count - last) * sizeof *items);
    items[first] = region;
    half->regions.count += first + 1 - last;
}

/* Takes the next stretch without a live region that has room for this one between two gaps. */
static bool place(struct half *half, struct check_region *region, uint64_t gap) {
    bool owns_pages = host_may_touch(region->kind) || region->kind == REGION_MAPPED;
    uint64_t alignment = owns_pages ? PAGE_BYTES : ALIGNMENT;
    for (int laps = 0; laps < 2;) {
        region->offset =
            align_up(half->cursor + gap, alignment) + ((uintptr_t)region->address % ALIGNMENT);
        uint64_t end = align_up(end_of(region) + gap, alignment);
        if (end > half->start + SPACE_HOST_START) {
            half->cursor = half->start;
            laps++;
            continue;
        }
        struct check_region **items = half->regions.items;
        size_t first = search(half, half->cursor);
        size_t last = first;
        while (last < half->regions.count && items[last]->offset < end && items[last]->freed)
            last++;
        if (last < half->regions.count && items[last]->offset < end) {
            half->cursor = end_of(items[last]);
            continue;
        }
        splice_region(half, first, last, region);
        half->cursor = end;
        return true;
    }
    return false;
}

static void set_states(uint64_t offset, uint64_t size, uint8_t state) {
    uint64_t end = offset + size;
    uint64_t first = offset / GRANULE_BYTES;
    memset((void *)(space.states + first), state,
           ((end + GRANULE_BYTES - 1) / GRANULE_BYTES) - first);
    if (offset % GRANULE_BYTES)
        space.states[first] &= (0x0f << offset % GRANULE_BYTES & 0x0f) * 0x11;
    if (end % GRANULE_BYTES)
        space.states[end / GRANULE_BYTES] &= ((1 << end % GRANULE_BYTES) - 1) * 0x11;
}

static uint64_t choose_gap(uint64_t size) {
    uint64_t least = space.has_several_devices ? PAGE_BYTES : ALIGNMENT;
    if (added_count++ < SPACIOUS_REGIONS) least = SPACIOUS_GAP;
    if (size < least) return least;
    return size < MAX_GAP ? size : MAX_GAP;
}

static void open_to_host(const struct half *half, const struct check_region *region, uint64_t gap) {
    uint64_t margin = half->live > MAX_FENCED_REGIONS ? align_up(gap, PAGE_BYTES) : 0;
    space_protect(region->offset - margin, region->size + (2 * margin), PROT_READ | PROT_WRITE);
}

/* The states and lines of a large region are dense, and cost far less in large pages. */
static void advise_pages(const struct check_region *region, int advice) {
    if (region->size < LARGE_REGION_BYTES || region->kind == REGION_MAPPED) return;
    const struct {
        char *start;
        uint64_t bytes;
    } parts[] = {
        {(char *)(space.states + (region->offset / GRANULE_BYTES)), region->size / GRANULE_BYTES},
        {(char *)(space.lines + (region->offset / LINE_BYTES)),
         region->size / LINE_BYTES * sizeof *space.lines},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        uint64_t lead = -(uintptr_t)parts[i].start % PAGE_BYTES;
        madvise(parts[i].start + lead, align_down(parts[i].bytes - lead, PAGE_BYTES), advice);
    }
}

static void mark_owner(const struct check_region *region) {
    if (!space.has_several_devices) return;
    for (uint64_t page = region->offset / PAGE_BYTES; page * PAGE_BYTES < end_of(region); page++)
        atomic_store_explicit(&space.pages[page], region->device ? region->device->bit : 0,
                              memory_order_relaxed);
}

bool space_add(struct check_region *region) {
    if (region->size >= SPACE_HOST_START) return false;
    struct half *half = &halves[host_may_touch(region->kind)];
    struct check_region *kept = malloc(sizeof *kept);
    if (kept) *kept = *region;
    pthread_mutex_lock(&lock);
    uint64_t gap = choose_gap(region->size);
    bool has_memory = kept && ARRAY_TRY_RESERVE(&half->regions, half->regions.count + 1) &&
                      ARRAY_TRY_RESERVE(&outside, outside.count + 1);
    if (!has_memory) finding_out_of_memory();
    bool placed = has_memory && back_views() && place(half, kept, gap);
    if (placed) {
        half->live++;
        advise_pages(kept, MADV_HUGEPAGE);
        if (lies_in_space(kept->kind))
            kept->address = space.program_view + kept->offset;
        else if (kept->kind != REGION_SHARED)
            ARRAY_PUSH_RESERVED(&outside, kept);
        if (host_may_touch(kept->kind))
            open_to_host(half, kept, gap);
        else
            mark_owner(kept);
        bool blank = lies_in_space(kept->kind);
        if (kept->kind != REGION_MAPPED)
            set_states(kept->offset, kept->size,
                       blank ? STATE_EXISTS : STATE_EXISTS | STATE_WRITTEN);
        *region = *kept;
    }
    pthread_mutex_unlock(&lock);
    if (!placed) free(kept);
    return placed;
}

/* Zeroes the bytes, and gives the whole pages among them back to the system. */
static void discard(void *start, uint64_t bytes, int advice) {
    char *first = start;
    uint64_t head = align_up((uintptr_t)first, PAGE_BYTES) - (uintptr_t)first;
    if (head > bytes) head = bytes;
    uint64_t middle = align_down(bytes - head, PAGE_BYTES);
    memset(first, 0, head);
    if (middle) madvise(first + head, middle, advice);
    memset(first + head + middle, 0, bytes - head - middle);
}

/* Regions share no line. */
static void discard_cells(uint64_t granule, uint64_t count) {
    uint64_t first_line = (granule + LINE_GRANULES - 1) / LINE_GRANULES;
    uint64_t end_line = (granule + count) / LINE_GRANULES;
    if (first_line < end_line)
        discard(space.lines + first_line, (end_line - first_line) * sizeof *space.lines,
                MADV_DONTNEED);
    discard((void *)(space.writes + granule), count * sizeof *space.writes, MADV_DONTNEED);
    for (int i = 0; i < READ_CELLS; i++)
        discard((void *)(space.reads[i] + granule), count * sizeof *space.writes, MADV_DONTNEED);
}

void space_restore(uint64_t offset, uint64_t size) {
    map_at(space.program_view + offset, size, PROT_NONE, space.file, offset);
    map_at(space.open_view + offset, size, PROT_READ | PROT_WRITE, space.file, offset);
    discard((void *)(space.states + (offset / GRANULE_BYTES)), size / GRANULE_BYTES, MADV_DONTNEED);
    discard_cells(offset / GRANULE_BYTES, size / GRANULE_BYTES);
}

/* Takes in the unused bytes on either side, so that pages which small regions shared are freed. */
static void discard_region(const struct half *half, size_t index) {
    struct check_region **items = half->regions.items;
    uint64_t start = align_down(items[index]->offset, STATE_PAGE_SPAN);
    uint64_t end = align_up(end_of(items[index]), STATE_PAGE_SPAN);
    for (size_t i = index; i > 0 && end_of(items[i - 1]) > start; i--)
        if (!items[i - 1]->freed) start = align_up(end_of(items[i - 1]), GRANULE_BYTES);
    for (size_t i = index + 1; i < half->regions.count && items[i]->offset < end; i++)
        if (!items[i]->freed) end = align_down(items[i]->offset, GRANULE_BYTES);
    uint64_t granule = start / GRANULE_BYTES;
    uint64_t count = (end - start) / GRANULE_BYTES;
    discard(space.open_view + start, end - start, MADV_REMOVE);
    discard((void *)(space.states + granule), count, MADV_DONTNEED);
    discard_cells(granule, count);
}

static void forget_old_frees(struct half *half) {
    if (half->regions.count < 2 * (half->live + REMEMBERED_FREES)) return;
    size_t kept = 0;
    ARRAY_FOR_EACH (region, &half->regions) {
        if ((*region)->freed && (*region)->freed + REMEMBERED_FREES < freed_count)
            free(*region);
        else
            half->regions.items[kept++] = *region;
    }
    half->regions.count = kept;
}

/* Takes the region off the list of those outside the space. */
static uint64_t take_outside(enum region_kind kind, const void *address) {
    ARRAY_FOR_EACH (entry, &outside) {
        struct check_region *region = *entry;
        if (region->kind != kind || region->address != address) continue;
        *entry = ARRAY_POP(&outside);
        return region->offset;
    }
    return SPACE_BYTES;
}

/* The live region of that kind that starts at the offset, or null. */
static struct check_region *find_live(enum region_kind kind, uint64_t offset, size_t *index) {
    const struct half *half = half_of(offset);
    *index = search(half, offset);
    struct check_region *region = *index < half->regions.count ? half->regions.items[*index] : NULL;
    return region && region->offset == offset && region->kind == kind && !region->freed ? region
                                                                                        : NULL;
}

bool space_remove(enum region_kind kind, const void *address, const struct trace *trace,
                  struct check_region *removed) {
    pthread_mutex_lock(&lock);
    uint64_t offset = lies_in_space(kind) ? space_offset(address) : take_outside(kind, address);
    struct half *half = half_of(offset);
    size_t index = 0;
    struct check_region *region = find_live(kind, offset, &index);
    if (region) {
        region->freed = ++freed_count;
        region->freed_at = *trace;
        *removed = *region;
        if (--half->live < MAX_FENCED_REGIONS) space_protect(offset, region->size, PROT_NONE);
        discard_region(half, index);
        advise_pages(region, MADV_NOHUGEPAGE);
        forget_old_frees(half);
    }
    pthread_mutex_unlock(&lock);
    return region != NULL;
}

void space_pause(const void *address, const struct trace *trace) {
    pthread_mutex_lock(&lock);
    size_t index = 0;
    struct check_region *region = find_live(REGION_DEVICE, space_offset(address), &index);
    if (region) {
        region->paused = true;
        region->freed_at = *trace;
        discard_region(half_of(region->offset), index);
    }
    pthread_mutex_unlock(&lock);
}

void space_resume(const void *address, const struct trace *trace) {
    pthread_mutex_lock(&lock);
    size_t index = 0;
    struct check_region *region = find_live(REGION_DEVICE, space_offset(address), &index);
    if (region) {
        region->paused = false;
        region->allocated_at = *trace;
        set_states(region->offset, region->size, STATE_EXISTS);
    }
    pthread_mutex_unlock(&lock);
}

bool space_find_nearest(uint64_t offset, struct check_region *found) {
    pthread_mutex_lock(&lock);
    const struct half *half = half_of(offset);
    size_t index = search(half, offset);
    const struct check_region *before = index > 0 ? half->regions.items[index - 1] : NULL;
    const struct check_region *nearest =
        index < half->regions.count ? half->regions.items[index] : NULL;
    if (!nearest ||
        (before && nearest->offset > offset && offset - end_of(before) < nearest->offset - offset))
        nearest = before;
    if (nearest) *found = *nearest;
    pthread_mutex_unlock(&lock);
    return nearest != NULL;
}

bool space_find_outside(const void *address, struct check_region *found) {
    bool inside = false;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < outside.count && !inside; i++) {
        inside = (uintptr_t)address - (uintptr_t)outside.items[i]->address < outside.items[i]->size;
        if (inside) *found = *outside.items[i];
    }
    pthread_mutex_unlock(&lock);
    return inside;
}

void space_for_each_live(void (*function)(const struct check_region *region)) {
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        ARRAY_FOR_EACH (region, &halves[i].regions) {
            if (!(*region)->freed && !(*region)->paused) function(*region);
        }
    }
    pthread_mutex_unlock(&lock);
}

void space_renew(uint64_t offset, uint64_t size) { set_states(offset, size, STATE_EXISTS); }

void space_erase(uint64_t offset, uint64_t size) { set_states(offset, size, 0); }

void space_mark_written(uint64_t offset, uint64_t size) {
    set_states(offset, size, STATE_EXISTS | STATE_WRITTEN);
}

static void mark_existing_written(uint64_t start, uint64_t end) {
    for (uint64_t granule = start / GRANULE_BYTES; granule < end / GRANULE_BYTES; granule++) {
        uint8_t state = atomic_load_explicit(&space.states[granule], memory_order_relaxed);
        atomic_store_explicit(&space.states[granule], state | state >> GRANULE_BYTES,
                              memory_order_relaxed);
    }
}

/* Until it is touched, a page is a hole in the file. */
void space_mark_touched_pages(uint64_t offset, uint64_t size) {
    for (uint64_t page = align_down(offset, PAGE_BYTES); page < offset + size;) {
        off_t data = lseek(space.file, (off_t)page, SEEK_DATA);
        if (data < 0 && errno == ENXIO) return;
        if (data > (off_t)page) page = (uint64_t)data;
        if (page < offset + size) mark_existing_written(page, page + PAGE_BYTES);
        page += PAGE_BYTES;
    }
}

void space_forget_accesses(void) { discard_cells(0, SPACE_BYTES / GRANULE_BYTES); }
