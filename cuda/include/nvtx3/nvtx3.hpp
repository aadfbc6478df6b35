/* NVTX's ranges for C++. */
#pragma once

#include <nvtx3/nvToolsExt.h>

#include <string>

namespace nvtx3 {

struct rgb {
    constexpr rgb(uint8_t, uint8_t, uint8_t) {}
};
struct color {
    constexpr color(uint32_t) {}
    constexpr color(rgb) {}
};
struct category {
    constexpr explicit category(uint32_t) {}
};
struct payload {
    template <class T> constexpr explicit payload(T) {}
};
using message = std::string;

/* Takes a message, a colour, a category and a payload in any order, and keeps the message. */
struct event_attributes {
    std::string text;

    template <class... Parts> event_attributes(const Parts &...parts) {
        const int unused[] = {0, (take(parts), 0)...};
        (void)unused;
    }

  private:
    void take(const std::string &part) { text = part; }
    void take(color) {}
    void take(category) {}
    void take(payload) {}
};

struct domain {
    struct global {};
};

template <class Domain = domain::global> struct scoped_range_in {
    template <class... Parts> explicit scoped_range_in(const Parts &...parts) {
        nvtxRangePushA(event_attributes(parts...).text.c_str());
    }
    scoped_range_in(const scoped_range_in &) = delete;
    scoped_range_in &operator=(const scoped_range_in &) = delete;
    ~scoped_range_in() { nvtxRangePop(); }
};
using scoped_range = scoped_range_in<>;

using range_handle = nvtxRangeId_t;
template <class... Parts> range_handle start_range(const Parts &...parts) {
    return nvtxRangeStartA(event_attributes(parts...).text.c_str());
}
inline void end_range(range_handle range) { nvtxRangeEnd(range); }
template <class... Parts> void mark(const Parts &...parts) {
    nvtxMarkA(event_attributes(parts...).text.c_str());
}

} // namespace nvtx3

#define NVTX3_FUNC_RANGE_IN(Domain) const ::nvtx3::scoped_range_in<Domain> __nvtx3_range(__func__);
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IN(::nvtx3::domain::global)
