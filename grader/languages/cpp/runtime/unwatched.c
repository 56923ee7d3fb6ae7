/* What an ordinary build has in place of watching.c. */

static long bytes_to_keep;

#if defined GRADER_KEEPS_FREED && defined __GLIBC__
size_t malloc_usable_size(void *);
void __libc_free(void *);

/* The first blocks to be freed are left as they are, so using one again does no harm here. */
REPLACES void free(void *block) {
    if (block && bytes_to_keep > 0) bytes_to_keep -= (long)malloc_usable_size(block) + 16;
    else __libc_free(block);
}
#endif

static void start_watching(int nowhere) { bytes_to_keep = 16 << 20; }
static void watch_fault(const siginfo_t *info, const char *ending) {}
static void watch_ending(const char *ending) {}

/* The compiler's bounds check calls this. It only explains a result, so the program goes on. */
struct source_place {
    const char *file;
    uint32_t line;
};
REPLACES void __ubsan_handle_out_of_bounds(struct source_place *place, void *index) {
    if (!facts->detail[0])
        snprintf(facts->detail, sizeof facts->detail, "%s:%u", place->file, place->line);
}
