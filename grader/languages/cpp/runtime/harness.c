/* Linked with steps and unit tests, ahead of the supervisor. */
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "steps.h"

void grader_leave_early(void) {
    fflush(NULL);
    _exit(0);
}

void grader_begin_answer(const char *word) {
    char printed[32];
    fflush(stdout);
    snprintf(printed, sizeof printed, "%ld ", (long)lseek(STDOUT_FILENO, 0, SEEK_CUR));
    grader_put_text(word, -1);
    grader_put_tokens(printed);
}

const char *grader_real_token(double value, int is_single) {
    static char token[48];
    /* The fewest digits that give the same number back, so that 0.1f is 0.1. */
    for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
        snprintf(token, sizeof token, "%#.*g ", digits, value);
        double back = strtod(token, NULL);
        if (is_single ? (float)back == (float)value : back == value) break;
    }
    return token;
}

static void put_foreign(const char *description) {
    char pair[3];
    grader_put_tokens("?");
    for (; *description; description++) {
        snprintf(pair, sizeof pair, "%02x", (unsigned char)*description);
        grader_put_tokens(pair);
    }
    grader_put_tokens(" ");
}

#define SIZE_OF(type, kind) [kind] = sizeof(type),
static const long sizes[] = {GRADER_TYPES(SIZE_OF)[GRADER_TEXT] = sizeof(char *)};

static void put_single(const void *value, int kind) {
    char token[32];
    long double number = 0;
#define READ(type, own) if (kind == own) number = *(const type *)value;
    GRADER_TYPES(READ)
    if (kind == GRADER_OTHER) {
        put_foreign("a struct");
    } else if (kind >= GRADER_TEXT && !*(void *const *)value) {
        grader_put_tokens("null ");
    } else if (kind == GRADER_POINTER) {
        put_foreign("a pointer that is not NULL");
    } else if (kind == GRADER_TEXT) {
        grader_put_text(*(char *const *)value, -1);
    } else if (kind == GRADER_CHAR) {
        grader_put_text(value, 1);
    } else if (kind == GRADER_BOOL) {
        grader_put_tokens(number ? "true " : "false ");
    } else if (kind >= GRADER_FLOAT) {
        grader_put_tokens(grader_real_token((double)number, kind == GRADER_FLOAT));
    } else {
        snprintf(token, sizeof token, "%.0Lf ", number);
        grader_put_tokens(token);
    }
}

static void put_items(const char *items, int kind, long size) {
    if (kind == GRADER_CHAR) {
        grader_put_text(items, (long)strnlen(items, (size_t)size));
        return;
    }
    grader_put_count(size / sizes[kind]);
    for (long at = 0; at < size; at += sizes[kind]) put_single(items + at, kind);
}

void grader_put_c_value(const void *value, int kind, long size, long row) {
    if (kind < GRADER_ITEMS) {
        put_single(value, kind);
    } else if (size < 0) {
        put_single(value, kind == GRADER_ITEMS + GRADER_CHAR ? GRADER_TEXT : GRADER_POINTER);
    } else if (kind < GRADER_ROWS) {
        put_items(*(char *const *)value, kind - GRADER_ITEMS, size);
    } else {
        grader_put_count(size / row);
        for (long at = 0; at < size; at += row)
            put_items(*(char *const *)value + at, kind - GRADER_ROWS, row);
    }
}

/* A test may fork in order to watch something die, which must not end the test itself. */
static void die_plainly(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction plain = {.sa_handler = SIG_DFL};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &plain, NULL);
}

__attribute__((constructor)) static void let_children_die(void) {
    pthread_atfork(NULL, NULL, die_plainly);
}

#ifdef __GLIBC__
/* Tests may count on what a seed of their own gives, so these are the library's, not steered. */
static struct random_data generator;
static char generator_state[128];

__attribute__((weak)) void srand(unsigned seed) {
    generator.state = NULL;
    initstate_r(seed, generator_state, sizeof generator_state, &generator);
}

__attribute__((weak)) int rand(void) {
    int32_t value;
    if (!generator.state) srand(1);
    random_r(&generator, &value);
    return value;
}
#endif
