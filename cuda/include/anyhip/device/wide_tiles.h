/* Tiles of several warps, which meet and exchange values in shared memory. */
#pragma once

namespace __anyhip {

/* Each size has its own memory, since a thread may be in tiles of several sizes. */
template <unsigned Size> class wide_tile {
    static constexpr unsigned warps = Size / 32, most_tiles = 1024 / Size;

    struct meeting_place {
        unsigned arrivals;
        unsigned long long values[warps][4];
    };
    __ANYHIP_DEVICE static meeting_place &place() {
        __shared__ meeting_place places[most_tiles];
        return places[rank_in_block() / Size];
    }

    unsigned piece_, pieces_;

  public:
    /* All threads of the parent take part. */
    template <class Parent>
    __ANYHIP_DEVICE explicit wide_tile(const Parent &parent)
        : piece_(parent.thread_rank() / Size), pieces_(parent.size() / Size) {
        parent.sync();
        if (thread_rank() == 0) place().arrivals = 0;
        parent.sync();
    }

    __ANYHIP_ANYWHERE static constexpr unsigned size() { return Size; }
    __ANYHIP_ANYWHERE static constexpr unsigned num_threads() { return Size; }
    __ANYHIP_DEVICE static unsigned thread_rank() { return rank_in_block() % Size; }
    __ANYHIP_DEVICE unsigned meta_group_rank() const { return piece_; }
    __ANYHIP_DEVICE unsigned meta_group_size() const { return pieces_; }

    /* The count never starts again: each meeting adds one for each warp. */
    __ANYHIP_DEVICE static void sync() {
        __syncwarp();
        if (thread_rank() % 32 == 0) {
            unsigned *arrivals = &place().arrivals;
            const unsigned meeting = __hip_atomic_fetch_add(arrivals, 1, __ATOMIC_ACQ_REL,
                                                            __HIP_MEMORY_SCOPE_WORKGROUP) /
                                     warps;
            while (__hip_atomic_load(arrivals, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP) /
                       warps ==
                   meeting)
                __anyhip_pause();
        }
        __syncwarp();
    }

    template <class T> __ANYHIP_DEVICE static T shfl(T value, unsigned rank) {
        offer(value, thread_rank() == rank % Size, 0);
        take(value, 0);
        sync();
        return value;
    }

    template <class T, class Operator> __ANYHIP_DEVICE static T __reduce(T value, Operator &op) {
        value = reduce<32>(~0U, value, op);
        offer(value, thread_rank() % 32 == 0, thread_rank() / 32);
        T other = value;
        take(value, 0);
        for (unsigned warp = 1; warp < warps; warp++) take(other, warp), value = op(value, other);
        sync();
        return value;
    }

    __ANYHIP_DEVICE static int any(int predicate) {
        auto either = [](int a, int b) { return a | b; };
        return __reduce(predicate != 0 ? 1 : 0, either);
    }
    __ANYHIP_DEVICE static int all(int predicate) { return !any(!predicate); }

  private:
    template <class T>
    __ANYHIP_DEVICE static void offer(const T &value, bool writes, unsigned slot) {
        static_assert(sizeof(T) <= sizeof place().values[0], "a value has at most 32 bytes");
        if (writes) __builtin_memcpy(place().values[slot], &value, sizeof(T));
        sync();
    }
    template <class T> __ANYHIP_DEVICE static void take(T &value, unsigned slot) {
        __builtin_memcpy(static_cast<void *>(&value), place().values[slot], sizeof(T));
    }
};

} // namespace __anyhip

#define __ANYHIP_EACH_WIDE_TILE(define) define(64) define(128) define(256) define(512)

namespace cooperative_groups {

#define __ANYHIP_WIDE_TILE(threads)                                                                \
    template <> class thread_block_tile<threads, void> : public __anyhip::wide_tile<threads> {     \
        using wide_tile::wide_tile;                                                                \
    };                                                                                             \
    template <class Parent>                                                                        \
    class thread_block_tile<threads, Parent> : public thread_block_tile<threads, void> {           \
      public:                                                                                      \
        __ANYHIP_DEVICE explicit thread_block_tile(const Parent &parent)                           \
            : thread_block_tile<threads, void>(parent) {}                                          \
    };
__ANYHIP_EACH_WIDE_TILE(__ANYHIP_WIDE_TILE)

/* Before Ampere, programs lend such tiles their memory. */
template <unsigned MostThreads = 1024> struct block_tile_memory {};
template <unsigned MostThreads>
__ANYHIP_DEVICE thread_block this_thread_block(block_tile_memory<MostThreads> &) {
    return {};
}

} // namespace cooperative_groups
