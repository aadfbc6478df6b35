/* The cooperative groups within one warp. A tile is an aligned run of lanes; a coalesced group is
 * any set of them. Ranks and the bits of a ballot count the members only. */
#pragma once

#include <hip/device/groups.h>

namespace __anyhip {

/* ROCm 7 compiles a tile of 64 for any GPU. */
#ifdef __ANYHIP_STRICT
constexpr unsigned widest_tile = 64;
#else
constexpr unsigned widest_tile = warp_size;
#endif

__ANYHIP_DEVICE lane_mask without_lowest(lane_mask lanes, unsigned count) {
    for (; count != 0 && lanes != 0; count--) lanes &= lanes - 1;
    return lanes;
}

/* What tiles and coalesced groups share. `Group` says how lanes become ranks. */
template <class Group> class warp_group : public cooperative_groups::thread_group {
  public:
    /* The group is one of the pieces of `width` threads into which a parent was cut. */
    __ANYHIP_DEVICE warp_group(const thread_group &members, unsigned parent_size,
                               unsigned parent_rank, unsigned width)
        : thread_group(members), piece_(parent_rank / width),
          pieces_((parent_size + width - 1) / width) {}

    __ANYHIP_DEVICE unsigned meta_group_rank() const { return piece_; }
    __ANYHIP_DEVICE unsigned meta_group_size() const { return pieces_; }
    __ANYHIP_DEVICE void sync() const { __anyhip_warp_sync(__lanes()); }

    __ANYHIP_DEVICE unsigned long long ballot(int predicate) const {
        return Group::__as_ranks(__lanes(), __anyhip_ballot(__lanes(), predicate != 0));
    }
    __ANYHIP_DEVICE int any(int predicate) const {
        return __anyhip_ballot(__lanes(), predicate != 0) != 0;
    }
    __ANYHIP_DEVICE int all(int predicate) const { return !any(!predicate); }
    template <class T> __ANYHIP_DEVICE unsigned long long match_any(T value) const {
        return Group::__as_ranks(__lanes(), __anyhip::match_any(__lanes(), value));
    }
    template <class T> __ANYHIP_DEVICE unsigned long long match_all(T value, int &all_same) const {
        return Group::__as_ranks(__lanes(), __anyhip::match_all(__lanes(), value, &all_same));
    }

  private:
    unsigned piece_, pieces_;
};

} // namespace __anyhip

namespace cooperative_groups {

class coalesced_group : public __anyhip::warp_group<coalesced_group> {
  public:
    __ANYHIP_DEVICE explicit coalesced_group(__anyhip::lane_mask lanes, unsigned parent_size = 1,
                                             unsigned parent_rank = 0, unsigned width = 1)
        : warp_group(
              {internal::cg_coalesced_group, __popcll(lanes), __anyhip::rank_among(lanes), lanes},
              parent_size, parent_rank, width) {}

    template <class T> __ANYHIP_DEVICE T shfl(__ANYHIP_MAYBE_UNSET T value, int rank) const {
        return from_rank(value, static_cast<unsigned>(rank) % size());
    }
    template <class T>
    __ANYHIP_DEVICE T shfl_up(__ANYHIP_MAYBE_UNSET T value, unsigned distance) const {
        return from_rank(value, thread_rank() - (distance <= thread_rank() ? distance : 0));
    }
    template <class T>
    __ANYHIP_DEVICE T shfl_down(__ANYHIP_MAYBE_UNSET T value, unsigned distance) const {
        return from_rank(value, thread_rank() + (distance < size() - thread_rank() ? distance : 0));
    }

    __ANYHIP_DEVICE static __anyhip::lane_mask __as_ranks(__anyhip::lane_mask lanes,
                                                          __anyhip::lane_mask chosen) {
        __anyhip::lane_mask ranks = 0;
        for (unsigned rank = 0; lanes != 0; rank++, lanes &= lanes - 1)
            ranks |= (chosen >> __builtin_ctzll(lanes) & 1) << rank;
        return ranks;
    }

  private:
    template <class T> __ANYHIP_DEVICE T from_rank(T value, unsigned rank) const {
        return __anyhip::shuffle(__lanes(), __ANYHIP_SHUFFLED(value),
                                 __builtin_ctzll(__anyhip::without_lowest(__lanes(), rank)));
    }
};

/* A tile whose size is chosen at run time. The last one of a block may be short. */
class tiled_group : public __anyhip::warp_group<tiled_group> {
  public:
    __ANYHIP_DEVICE tiled_group(unsigned parent_size, unsigned parent_rank, unsigned width)
        : warp_group(members(min(width, parent_size - (parent_rank & -width)), parent_rank, width),
                     parent_size, parent_rank, width) {}

    __ANYHIP_DEVICE static __anyhip::lane_mask __as_ranks(__anyhip::lane_mask lanes,
                                                          __anyhip::lane_mask chosen) {
        return chosen >> __builtin_ctzll(lanes);
    }

  private:
    __ANYHIP_DEVICE static thread_group members(unsigned count, unsigned parent_rank,
                                                unsigned width) {
        const __anyhip::lane_mask run = ~0ULL >> (64 - count);
        const unsigned rank = parent_rank & (width - 1);
        return {internal::cg_tiled_group, count, rank, run << (__lane_id() - rank)};
    }
};

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public tiled_group {
    static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= __anyhip::widest_tile,
                  "a tile's size must be a power of two, and at most warpSize");

  public:
    __ANYHIP_DEVICE thread_block_tile(unsigned parent_size, unsigned parent_rank)
        : tiled_group(parent_size, parent_rank, Size) {}

#ifdef __ANYHIP_STRICT
    __ANYHIP_DEVICE static unsigned size() { return Size; }
    __ANYHIP_DEVICE static unsigned num_threads() { return Size; }
#else
    __ANYHIP_ANYWHERE static constexpr unsigned size() { return Size; }
    __ANYHIP_ANYWHERE static constexpr unsigned num_threads() { return Size; }
#endif
    __ANYHIP_DEVICE static unsigned thread_rank() { return __anyhip::rank_in_block() % Size; }

#define __ANYHIP_TILE_SHUFFLE(name, selector_type, source)                                         \
    template <class T>                                                                             \
    __ANYHIP_DEVICE T name(__ANYHIP_MAYBE_UNSET T value, selector_type selector) const {           \
        return __anyhip::shuffle(__lanes(), __ANYHIP_SHUFFLED(value),                              \
                                 __anyhip::source(selector, Size));                                \
    }
    __ANYHIP_TILE_SHUFFLE(shfl, int, source_at)
    __ANYHIP_TILE_SHUFFLE(shfl_up, unsigned, source_up)
    __ANYHIP_TILE_SHUFFLE(shfl_down, unsigned, source_down)
    __ANYHIP_TILE_SHUFFLE(shfl_xor, unsigned, source_xor)
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size> {
  public:
    __ANYHIP_DEVICE explicit thread_block_tile(const Parent &parent)
        : thread_block_tile<Size>(parent.size(), parent.thread_rank()) {}
};

template <unsigned Size, class Parent>
__ANYHIP_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
    return thread_block_tile<Size, Parent>(parent);
}

__ANYHIP_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__ballot(1)); }
__ANYHIP_DEVICE thread_block_tile<1> this_thread() { return {1, 0}; }

__ANYHIP_DEVICE coalesced_group tiled_partition(const coalesced_group &parent, unsigned width) {
    __ANYHIP_REQUIRE(__popc(width) == 1, "a tile's size must be a power of two");
    const __anyhip::lane_mask rest =
        __anyhip::without_lowest(parent.__lanes(), parent.thread_rank() & -width);
    return coalesced_group(rest & ~__anyhip::without_lowest(rest, width), parent.size(),
                           parent.thread_rank(), width);
}
__ANYHIP_DEVICE tiled_group tiled_partition(const tiled_group &parent, unsigned width) {
    __ANYHIP_REQUIRE(__popc(width) == 1, "a tile's size must be a power of two");
    return {parent.size(), parent.thread_rank(), width};
}
__ANYHIP_DEVICE thread_group tiled_partition(const thread_group &parent, unsigned width) {
    if (parent.cg_type() == internal::cg_coalesced_group)
        return tiled_partition(coalesced_group(parent.__lanes()), width);
    __ANYHIP_REQUIRE(__popc(width) == 1 && width <= __anyhip::warp_size,
                     "a tile's size must be a power of two, and at most warpSize");
    return tiled_group(parent.size(), parent.thread_rank(), width);
}

#ifndef __ANYHIP_STRICT
template <class Group, class Label>
__ANYHIP_DEVICE coalesced_group labeled_partition(const __anyhip::warp_group<Group> &parent,
                                                  Label label) {
    return coalesced_group(__anyhip::match_any(parent.__lanes(), label));
}
#endif
template <class Group>
__ANYHIP_DEVICE coalesced_group binary_partition(const __anyhip::warp_group<Group> &parent,
                                                 bool side) {
    const __anyhip::lane_mask chosen = __anyhip_ballot(parent.__lanes(), side);
    return coalesced_group(side ? chosen : parent.__lanes() & ~chosen);
}

} // namespace cooperative_groups
