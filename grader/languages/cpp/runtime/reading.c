/* Records each read of the keyboard, which tells prompts from answers. The input is a file, and
   these work out which reads would have waited had it been typed a line at a time. */

#define AT_END (-1)

static long typed_bytes, typed_lines;

static void record_read(long line) {
    if (facts->read_count == MAX_READS) return;
    fflush(stdout);
    struct read now = {(long)lseek(STDOUT_FILENO, 0, SEEK_CUR), line};
    struct read *last = facts->read_count ? &facts->reads[facts->read_count - 1] : NULL;
    if (!last || last->printed != now.printed || (line && line != last->line))
        facts->reads[facts->read_count++] = now;
}

/* `needed` is how many bytes of the input the program has now looked at. */
static void note_position(long needed, int wanted_more) {
    int waited = needed > typed_bytes && typed_bytes < request.input_length;
    if (waited) record_read(typed_lines + 1);
    while (typed_bytes < needed && typed_bytes < request.input_length) {
        while (typed_bytes < request.input_length && request.input[typed_bytes++] != '\n') continue;
        typed_lines++;
    }
    if (wanted_more || !waited) record_read(wanted_more ? AT_END : 0);
    if (wanted_more && request.halt_when_waiting) end_run("end-of-input");
}

static void note_read(FILE *source, int peeked, int wanted_more) {
    if (source == stdin && (facts->read_count < MAX_READS || request.halt_when_waiting))
        note_position(ftell(stdin) + peeked, wanted_more);
}

static int read_character(FILE *source) {
    int character = getc_unlocked(source);
    note_read(source, 0, character == EOF);
    return character;
}

static int scan(FILE *source, const char *format, va_list targets) {
    int count = vfscanf(source, format, targets), saved = errno;
    const char *last = format;
    while (*last && last[1]) last++;
    /* A space that ends a format reads on past the answer, which is no wait for another. */
    int ran_out = feof(source) && *last > ' ' && request.input_length &&
                  request.input[request.input_length - 1] == '\n';
    note_read(source, count == 0 && *last > ' ', count == EOF || ran_out);
    errno = saved;
    return count;
}

/* The labels avoid the header's own renaming and inline definitions. */
#define QUOTED(text) #text
#define PREFIX(text) QUOTED(text)
#define REPLACEMENT(result, symbol, ...)                                                         \
    result marked_##symbol(__VA_ARGS__) __asm__(PREFIX(__USER_LABEL_PREFIX__) #symbol) REPLACES; \
    result marked_##symbol(__VA_ARGS__)

REPLACEMENT(int, getc, FILE *source) { return read_character(source); }
REPLACEMENT(int, fgetc, FILE *source) { return read_character(source); }
REPLACEMENT(int, getchar, void) { return read_character(stdin); }

REPLACEMENT(char *, fgets, char *text, int size, FILE *source) {
    int length = 0, character = 0;
    while (length + 1 < size && character != '\n' && (character = getc_unlocked(source)) != EOF)
        text[length++] = (char)character;
    note_read(source, 0, !length && character == EOF);
    if (size < 1 || (!length && character == EOF)) return NULL;
    text[length] = 0;
    return text;
}

REPLACEMENT(char *, gets, char *text) {
    int length = 0, character;
    while ((character = getc_unlocked(stdin)) != EOF && character != '\n')
        text[length++] = (char)character;
    note_read(stdin, 0, !length && character == EOF);
    if (!length && character == EOF) return NULL;
    text[length] = 0;
    return text;
}

REPLACEMENT(ssize_t, getline, char **text, size_t *size, FILE *source) {
    ssize_t length = getdelim(text, size, '\n', source);
    note_read(source, 0, length < 0);
    return length;
}

#define REPLACE_SCANF(plain, from_file)                              \
    REPLACEMENT(int, plain, const char *format, ...) {               \
        va_list targets;                                             \
        va_start(targets, format);                                   \
        int count = scan(stdin, format, targets);                    \
        va_end(targets);                                             \
        return count;                                                \
    }                                                                \
    REPLACEMENT(int, from_file, FILE *source, const char *format, ...) { \
        va_list targets;                                             \
        va_start(targets, format);                                   \
        int count = scan(source, format, targets);                   \
        va_end(targets);                                             \
        return count;                                                \
    }
REPLACE_SCANF(scanf, fscanf)
REPLACE_SCANF(__isoc99_scanf, __isoc99_fscanf)
REPLACE_SCANF(__isoc23_scanf, __isoc23_fscanf)

/* An unsynchronised cin reads this way. In a dialogue it gets a line at a time, as if typed. */
REPLACEMENT(ssize_t, read, int descriptor, void *bytes, size_t size) {
    struct iovec room = {bytes, size};
    if (descriptor != STDIN_FILENO || !request.halt_when_waiting) return readv(descriptor, &room, 1);
    long start = (long)lseek(descriptor, 0, SEEK_CUR);
    note_position(start + 1, start >= request.input_length);
    if (start < typed_bytes && size > (size_t)(typed_bytes - start))
        room.iov_len = (size_t)(typed_bytes - start);
    return readv(descriptor, &room, 1);
}
