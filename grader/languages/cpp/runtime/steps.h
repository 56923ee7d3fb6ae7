/* Lets a step in C give a value of any type. harness.c reads the kinds. */
#include "harness.h"

enum {
    GRADER_BOOL = 1, GRADER_CHAR, GRADER_SCHAR, GRADER_UCHAR, GRADER_SHORT, GRADER_USHORT,
    GRADER_INT, GRADER_UINT, GRADER_LONG, GRADER_ULONG, GRADER_LLONG, GRADER_ULLONG, GRADER_FLOAT,
    GRADER_DOUBLE, GRADER_LDOUBLE, GRADER_TEXT, GRADER_POINTER, GRADER_OTHER,
    /* Added to the kind of the items. */
    GRADER_ITEMS = 32, GRADER_ROWS = 64
};

#define GRADER_TYPES(each)                                                                       \
    each(_Bool, GRADER_BOOL) each(char, GRADER_CHAR) each(signed char, GRADER_SCHAR)             \
    each(unsigned char, GRADER_UCHAR) each(short, GRADER_SHORT)                                  \
    each(unsigned short, GRADER_USHORT) each(signed, GRADER_INT) each(unsigned, GRADER_UINT)     \
    each(long, GRADER_LONG) each(unsigned long, GRADER_ULONG) each(long long, GRADER_LLONG)      \
    each(unsigned long long, GRADER_ULLONG) each(__typeof__(0.f), GRADER_FLOAT)                  \
    each(__typeof__(0.), GRADER_DOUBLE) each(__typeof__(0.L), GRADER_LDOUBLE)
#define GRADER_KINDS(type, kind)                                                                 \
    type: kind, type *: GRADER_ITEMS + kind, const type *: GRADER_ITEMS + kind,                  \
    type (*)[]: GRADER_ROWS + kind,
#define GRADER_ROW(type, kind) type (*)[]: grader_value,

#define GRADER_GIVE(...)                                                                         \
    {                                                                                            \
        __auto_type grader_value = ((void)0, (__VA_ARGS__));                                     \
        grader_begin_answer("value");                                                            \
        grader_put_c_value(                                                                      \
            &grader_value,                                                                       \
            _Generic(grader_value, GRADER_TYPES(GRADER_KINDS)                                    \
                char **: GRADER_ITEMS + GRADER_TEXT, const char **: GRADER_ITEMS + GRADER_TEXT,  \
                default: __builtin_classify_type(grader_value) == 5 ? GRADER_POINTER             \
                                                                    : GRADER_OTHER),             \
            GRADER_SIZE(__VA_ARGS__),                                                            \
            sizeof *_Generic(grader_value, GRADER_TYPES(GRADER_ROW) default: ""));               \
        grader_put_tokens("null \n");                                                            \
    }
/* Only an array changes its type on being copied. A bit-field has no type to ask for. */
#define GRADER_WHOLE(...)                                                                        \
    __typeof__(__builtin_choose_expr(__builtin_classify_type(grader_value) == 5, (__VA_ARGS__),  \
                                     grader_value))
#define GRADER_SIZE(...)                                                                         \
    (__builtin_types_compatible_p(GRADER_WHOLE(__VA_ARGS__), __typeof__(grader_value))           \
         ? -1 : (long)sizeof(GRADER_WHOLE(__VA_ARGS__)))
