/* Records how much had been printed at each read of the keyboard, which tells prompts from answers. */

static void mark_read(FILE *source) {
    if (source != stdin || facts->read_count == MAX_READS) return;
    fflush(stdout);
    long printed = (long)lseek(STDOUT_FILENO, 0, SEEK_CUR);
    if (!facts->read_count || facts->reads[facts->read_count - 1] != printed)
        facts->reads[facts->read_count++] = printed;
}

static int read_character(FILE *source) {
    mark_read(source);
    return getc_unlocked(source);
}

#ifdef __GLIBC__
/* The labels avoid the header's own renaming and inline definitions. */
#define LINKED_AS(symbol) __asm__(#symbol) REPLACES

int marked_getc(FILE *source) LINKED_AS(getc);
int marked_getc(FILE *source) { return read_character(source); }

int marked_fgetc(FILE *source) LINKED_AS(fgetc);
int marked_fgetc(FILE *source) { return read_character(source); }

int marked_getchar(void) LINKED_AS(getchar);
int marked_getchar(void) { return read_character(stdin); }

char *marked_fgets(char *text, int size, FILE *source) LINKED_AS(fgets);
char *marked_fgets(char *text, int size, FILE *source) {
    mark_read(source);
    return fgets_unlocked(text, size, source);
}

#define MARKED_SCANF(symbol)                                      \
    int marked_##symbol(const char *format, ...) LINKED_AS(symbol); \
    int marked_##symbol(const char *format, ...) {                \
        va_list targets;                                          \
        mark_read(stdin);                                         \
        va_start(targets, format);                                \
        int count = vfscanf(stdin, format, targets);              \
        va_end(targets);                                          \
        return count;                                             \
    }
MARKED_SCANF(scanf)
MARKED_SCANF(__isoc99_scanf)
MARKED_SCANF(__isoc23_scanf)
#endif
