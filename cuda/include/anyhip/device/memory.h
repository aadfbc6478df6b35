/* Address spaces, and loads and stores with a hint for the cache. */
#pragma once

#define __ANYHIP_SHARED_POINTER __attribute__((address_space(3))) void *
__ANYHIP_DEVICE __SIZE_TYPE__ __cvta_generic_to_shared(const void *pointer) {
    return (__SIZE_TYPE__)(__ANYHIP_SHARED_POINTER)pointer;
}
__ANYHIP_DEVICE void *__cvta_shared_to_generic(__SIZE_TYPE__ address) {
    return (void *)(__ANYHIP_SHARED_POINTER)address;
}

#define __ANYHIP_FLAT_SPACE(space)                                                                 \
    __ANYHIP_DEVICE __SIZE_TYPE__ __cvta_generic_to_##space(const void *pointer) {                 \
        return reinterpret_cast<__SIZE_TYPE__>(pointer);                                           \
    }                                                                                              \
    __ANYHIP_DEVICE void *__cvta_##space##_to_generic(__SIZE_TYPE__ address) {                     \
        return reinterpret_cast<void *>(address);                                                  \
    }
__ANYHIP_FLAT_SPACE(global)
__ANYHIP_FLAT_SPACE(constant)
__ANYHIP_FLAT_SPACE(local)

#define __ANYHIP_FLAT_POINTER __attribute__((address_space(0))) const void *
__ANYHIP_DEVICE unsigned __isShared(const void *pointer) {
    return __builtin_amdgcn_is_shared((__ANYHIP_FLAT_POINTER)pointer);
}
__ANYHIP_DEVICE unsigned __isLocal(const void *pointer) {
    return __builtin_amdgcn_is_private((__ANYHIP_FLAT_POINTER)pointer);
}
__ANYHIP_DEVICE unsigned __isGlobal(const void *pointer) {
    return !__isShared(pointer) && !__isLocal(pointer);
}

namespace __anyhip {

template <class T> struct exactly {
    using type = T;
};

/* A class cannot be copied through a volatile pointer, so its words are. */
template <class T, unsigned Alignment = alignof(T)> struct word_of : exactly<unsigned long long> {};
template <class T> struct word_of<T, 1> : exactly<unsigned char> {};
template <class T> struct word_of<T, 2> : exactly<unsigned short> {};
template <class T> struct word_of<T, 4> : exactly<unsigned> {};
template <class T> struct __attribute__((may_alias)) as_words {
    using word = typename word_of<T>::type;
    word words[sizeof(T) / sizeof(word)];
};
template <class To, class From> __ANYHIP_DEVICE void copy_words(To &to, const From &from) {
#pragma unroll
    for (unsigned i = 0; i < sizeof to.words / sizeof to.words[0]; i++) to.words[i] = from.words[i];
}

} // namespace __anyhip

/* The unused pack lets a program's own template win. */
#define __ANYHIP_HINTED_LOAD(name)                                                                 \
    template <class T, class... Unused> __ANYHIP_DEVICE T name(const T *address, Unused...) {      \
        return *address;                                                                           \
    }
#define __ANYHIP_HINTED_STORE(name)                                                                \
    template <class T, class... Unused>                                                            \
    __ANYHIP_DEVICE void name(T *address, typename __anyhip::exactly<T>::type value, Unused...) {  \
        *address = value;                                                                          \
    }
__ANYHIP_HINTED_LOAD(__ldca)
__ANYHIP_HINTED_LOAD(__ldcg)
__ANYHIP_HINTED_LOAD(__ldcs)
__ANYHIP_HINTED_LOAD(__ldlu)
__ANYHIP_HINTED_STORE(__stwb)
__ANYHIP_HINTED_STORE(__stcg)
__ANYHIP_HINTED_STORE(__stcs)

/* These two reach memory each time. */
template <class T, class... Unused> __ANYHIP_DEVICE T __ldcv(const T *address, Unused...) {
    __anyhip::as_words<T> value;
    __anyhip::copy_words(value, *reinterpret_cast<const volatile __anyhip::as_words<T> *>(address));
    return __builtin_bit_cast(T, value);
}
template <class T, class... Unused>
__ANYHIP_DEVICE void __stwt(T *address, typename __anyhip::exactly<T>::type value, Unused...) {
    __anyhip::copy_words(*reinterpret_cast<volatile __anyhip::as_words<T> *>(address),
                         __builtin_bit_cast(__anyhip::as_words<T>, value));
}
