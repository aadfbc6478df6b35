/* For making functions from a table, whose parameters are lists of (use, type, name):
 *
 *     int f(handle FINISH(DECLARE_ODD list)) { struct problem p = ...; FINISH(STORE_ODD list) }
 *
 * `use` is a macro that takes the name, such as KEEP, which stores it in that field of `p`. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_ENTRY_H
#define ANYHIP_LIBS_SOLVER_CORE_ENTRY_H

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define QUOTE(word) #word
#define FIRST_LETTER(word) QUOTE(word)[0]

/* A list (...)(...)(...) is consumed by two macros in turn, as a macro cannot call itself. */
#define FINISH(...) FINISH_LAST(__VA_ARGS__)
#define FINISH_LAST(...) __VA_ARGS__##_END
#define DECLARE_ODD(use, type, name) , type name DECLARE_EVEN
#define DECLARE_EVEN(use, type, name) , type name DECLARE_ODD
#define DECLARE_ODD_END
#define DECLARE_EVEN_END
#define STORE_ODD(use, type, name) use(name) STORE_EVEN
#define STORE_EVEN(use, type, name) use(name) STORE_ODD
#define STORE_ODD_END
#define STORE_EVEN_END
#define KEEP(name) p.name = (__typeof__(p.name))(name);
#define DROP(name) (void)(name);

#endif
