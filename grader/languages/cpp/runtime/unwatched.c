/* What an ordinary build has in place of watching.c. */

static void start_watching(int nowhere) {}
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
