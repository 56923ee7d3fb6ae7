/* Functions that only the C libraries of Windows have. Each is on one line, so that it can be left
   out where the student has written one of that name. */
#ifndef GRADER_MICROSOFT_LIBRARY
#define GRADER_MICROSOFT_LIBRARY
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static __inline__ int grader_lower(int c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
static __inline__ int grader_upper(int c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }

static __inline__ char *grader_map(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change(*at);
    return text;
}

static __inline__ char *grader_reverse(char *text) {
    char *left = text, *right = text + strlen(text), held;
    for (; right - left > 1; left++) held = *left, *left = *--right, *right = held;
    return text;
}

static __inline__ int grader_compare(const char *a, const char *b, size_t most) {
    for (; most > 1 && *a && grader_lower(*a) == grader_lower(*b); most--) a++, b++;
    return most ? grader_lower((unsigned char)*a) - grader_lower((unsigned char)*b) : 0;
}

/* Only in base ten is there a sign. In any other, the 32 bits are shown as they are. */
static __inline__ char *grader_digits(long value, char *text, int base) {
    char *end = text;
    int negative = base == 10 && value < 0;
    unsigned long rest = negative ? 0 - (unsigned long)value : value < 0 ? (unsigned)value : value;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (negative) *end++ = '-';
    *end = 0;
    return grader_reverse(text);
}

static __inline__ char *grader_line(char *text, size_t size) {
    if (!fgets(text, (int)size, stdin)) return NULL;
    text[strcspn(text, "\n")] = 0;
    return text;
}

static __inline__ char *grader_token(char *text, const char *gaps, char **rest) {
    char *start = text ? text : *rest, *end;
    start += strspn(start, gaps);
    end = start + strcspn(start, gaps);
    *rest = *end ? end + 1 : end;
    *end = 0;
    return *start ? start : NULL;
}

static __inline__ char *grader_append(char *to, const char *from, size_t size, size_t most) {
    size_t room = size - strlen(to) - 1;
    return strncat(to, from, most < room ? most : room);
}

static __inline__ char *itoa(int value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ char *_itoa(int value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ char *ltoa(long value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ char *_ltoa(long value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ char *ultoa(long value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ char *_ultoa(long value, char *to, int base) { return grader_digits(value, to, base); }
static __inline__ int _itoa_s(int value, char *to, size_t size, int base) { return !grader_digits(value, to, base); }
static __inline__ char *strrev(char *text) { return grader_reverse(text); }
static __inline__ char *_strrev(char *text) { return grader_reverse(text); }
static __inline__ char *strupr(char *text) { return grader_map(text, grader_upper); }
static __inline__ char *_strupr(char *text) { return grader_map(text, grader_upper); }
static __inline__ char *strlwr(char *text) { return grader_map(text, grader_lower); }
static __inline__ char *_strlwr(char *text) { return grader_map(text, grader_lower); }
static __inline__ int _strupr_s(char *text, size_t size) { return !grader_map(text, grader_upper); }
static __inline__ int _strlwr_s(char *text, size_t size) { return !grader_map(text, grader_lower); }
static __inline__ int stricmp(const char *a, const char *b) { return grader_compare(a, b, (size_t)-1); }
static __inline__ int _stricmp(const char *a, const char *b) { return grader_compare(a, b, (size_t)-1); }
static __inline__ int strcmpi(const char *a, const char *b) { return grader_compare(a, b, (size_t)-1); }
static __inline__ int _strcmpi(const char *a, const char *b) { return grader_compare(a, b, (size_t)-1); }
static __inline__ int strnicmp(const char *a, const char *b, size_t most) { return grader_compare(a, b, most); }
static __inline__ int _strnicmp(const char *a, const char *b, size_t most) { return grader_compare(a, b, most); }
static __inline__ int strncmpi(const char *a, const char *b, size_t most) { return grader_compare(a, b, most); }
static __inline__ char *_strdup(const char *text) { return strcpy((char *)malloc(strlen(text) + 1), text); }
static __inline__ char *strset(char *text, int with) { return (char *)memset(text, with, strlen(text)); }
static __inline__ char *_strset(char *text, int with) { return (char *)memset(text, with, strlen(text)); }
static __inline__ char *gets_s(char *text, size_t size) { return grader_line(text, size); }
static __inline__ char *strtok_s(char *text, const char *gaps, char **rest) { return grader_token(text, gaps, rest); }
static __inline__ int strncat_s(char *to, size_t size, const char *from, size_t most) { return !grader_append(to, from, size, most); }
static __inline__ int strncpy_s(char *to, size_t size, const char *from, size_t most) { return *to = 0, !grader_append(to, from, size, most); }
static __inline__ int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
static __inline__ int flushall(void) { return fflush(NULL); }
static __inline__ int _flushall(void) { return fflush(NULL); }
static __inline__ int putch(int character) { return putchar(character); }
static __inline__ int _putch(int character) { return putchar(character); }
static __inline__ int clrscr(void) { return 0; }
#define fprintf_s fprintf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define _snprintf snprintf
#define _TRUNCATE ((size_t)-1)
#define errno_t int

#ifdef __cplusplus
template <size_t size> char *gets_s(char (&text)[size]) { return grader_line(text, size); }
template <size_t size> int _itoa_s(int value, char (&to)[size], int base) { return !grader_digits(value, to, base); }
template <size_t size> int strncpy_s(char (&to)[size], const char *from, size_t most) { return *to = 0, !grader_append(to, from, size, most); }
#if __cplusplus > 201103L && defined __GLIBC__
static __inline__ char *gets(char *text) { return grader_line(text, 1 << 30); }
#endif
#endif
#endif
