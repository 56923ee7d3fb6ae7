/* Feeds arguments to the generated callers and records their answers. running/values.py has the format. */

#define MAX_FUNCTIONS 256
#define MAX_ARRAYS 16
#define PADDING 256
#define SLOT_BYTES (1 << 20)
/* A multiple of every page size in use. */
#define GUARD_BYTES (1 << 16)
#define SLOT_STRIDE (SLOT_BYTES + GUARD_BYTES)

struct array {
    char *items;
    long count, item_size;
    char is_watched;
    uint64_t contents;
};

static void (*callers[MAX_FUNCTIONS])(void);
static char *cursor, *slots;
static struct array arrays[MAX_ARRAYS];
static int array_count, guarding;

int grader_register(int index, void (*caller)(void)) {
    callers[index] = caller;
    return index;
}

void grader_undefined(const char *name) {
    snprintf(facts->detail, sizeof facts->detail, "%s", name);
    end_run("undefined");
}

static inline char *next_token(char *at) {
    while (*at > ' ') at++;
    while (*at == ' ') at++;
    return at;
}

static void skip_token(void) { cursor = next_token(cursor); }

long long grader_take_integer(void) {
    char *at = cursor;
    unsigned long long value = *at == 't';
    int negative = *at == '-';
    for (at += negative; *at >= '0' && *at <= '9'; at++) value = value * 10 + (unsigned)(*at - '0');
    cursor = next_token(at);
    return (long long)(negative ? -value : value);
}

double grader_take_real(void) {
    double value = strtod(cursor, NULL);
    skip_token();
    return value;
}

static int nibble(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

char *grader_take_text(void) {
    /* The spare room lets a function append to its argument. */
    char *text = calloc(strcspn(cursor, " \n") + 16 * PADDING, 1), *end = text;
    for (cursor++; *cursor > ' '; cursor += 2)
        *end++ = (char)(nibble(cursor[0]) * 16 + nibble(cursor[1]));
    skip_token();
    return text;
}

char grader_take_character(void) {
    char character = (char)(nibble(cursor[1]) * 16 + nibble(cursor[2]));
    skip_token();
    return character;
}

long grader_take_count(void) {
    cursor++;
    return (long)grader_take_integer();
}

/* The same for any order of the items, as sorting an argument is allowed. */
static uint64_t contents_of(const struct array *array) {
    uint64_t sum = 0;
    for (long i = 0; array->is_watched && i < array->count; i++)
        sum += mix((uint64_t)((int *)array->items)[i] + 1);
    return sum;
}

/* Room with zeros on both sides or, when guarding, with a forbidden page against one end. */
void *grader_array(long count, long item_size) {
    char *slot = slots + GUARD_BYTES + (size_t)array_count * SLOT_STRIDE, *items = slot + PADDING;
    long size = count * item_size;
    if (!guarding)
        memset(slot, 0, (size_t)size + 2 * PADDING);
    else
        items = facts->calls_done % 2 ? slot : slot + SLOT_BYTES - size;
    arrays[array_count++] = (struct array){items, count, item_size, 0, 0};
    return items;
}

/* Fills the latest array, whose `int` a macro may have made another size. */
void grader_fill_integers(int must_not_change) {
    struct array *array = &arrays[array_count - 1];
    for (long i = 0; i < array->count; i++) {
        long long value = grader_take_integer();
        if (array->item_size == sizeof(int))
            ((int *)array->items)[i] = (int)value;
        else if (array->item_size == sizeof(short))
            ((short *)array->items)[i] = (short)value;
        else
            ((long long *)array->items)[i] = value;
    }
    array->is_watched = must_not_change && array->item_size == sizeof(int);
    array->contents = contents_of(array);
}

static int in_guard(const char *address) {
    return slots && address >= slots && address < slots + GUARD_BYTES + MAX_ARRAYS * SLOT_STRIDE;
}

static void put(const char *text, size_t length) {
    if (facts->answer_length + length > MAX_ANSWER_BYTES) end_run("flood");
    memcpy(facts->answers + facts->answer_length, text, length);
    facts->answer_length += (long)length;
}

void grader_put_number(long double value) {
    char text[48], *start = text + sizeof text;
    double rounded = (double)value;
    /* From a double, the conversion is several times quicker. */
    long long whole = rounded > -1e15 && rounded < 1e15    ? (long long)rounded
                      : value > -9.3e18L && value < 9.3e18L ? (long long)value
                                                            : 0;
    if (value != whole) {
        put(text, (size_t)snprintf(text, sizeof text, "%.17g ", rounded));
        return;
    }
    unsigned long long rest = whole < 0 ? -(unsigned long long)whole : (unsigned long long)whole;
    *--start = ' ';
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) *--start = '-';
    put(start, (size_t)(text + sizeof text - start));
}

void grader_put_truth(int value) { put(value ? "true " : "false ", value ? 5 : 6); }

void grader_put_text(const char *text, long length) {
    if (!text) {
        put("?4e554c4c ", 10); /* NULL */
        return;
    }
    put("x", 1);
    for (long i = 0; length < 0 ? text[i] : i < length; i++) {
        put(&"0123456789abcdef"[(unsigned char)text[i] / 16], 1);
        put(&"0123456789abcdef"[(unsigned char)text[i] % 16], 1);
    }
    put(" ", 1);
}

void grader_put_count(long count) {
    put("[", 1);
    grader_put_number(count);
}

/* For steps and unit tests, whose own main reads the request. languages/units.py has the protocol. */
void grader_open_request(void) { cursor = request.calls; }

void grader_put_tokens(const char *tokens) { put(tokens, strlen(tokens)); }

/* Makes a sample of the calls again, twice each: with a forbidden page after each array, and
   before. Every answer is in by now, so a crash here can only explain a result. */
static void make_guarded_calls(void) {
    long index = 0, answered = facts->answer_length;
    guarding = 1;
    for (char *call = request.calls; *call; call = strchr(call, '\n') + 1, index++) {
        for (int side = 0; side < 2 && index % request.guard_step == 0; side++) {
            cursor = call;
            array_count = 0;
            callers[request.function]();
            facts->answer_length = answered;
            facts->calls_done++;
        }
    }
}

void grader_make_calls(void) {
    size_t size = GUARD_BYTES + MAX_ARRAYS * SLOT_STRIDE;
    slots = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (slots == MAP_FAILED) end_run("memory");
    for (size_t slot = 0; slot < MAX_ARRAYS; slot++)
        mprotect(slots + GUARD_BYTES + slot * SLOT_STRIDE, SLOT_BYTES, PROT_READ | PROT_WRITE);
    for (cursor = request.calls; cursor < request.calls + request.calls_length; cursor++) {
        array_count = 0;
        callers[request.function]();
        put("\n", 1);
        for (int i = 0; i < array_count; i++)
            if (contents_of(&arrays[i]) != arrays[i].contents) facts->changed_values = 1;
        facts->calls_done++;
    }
    if (request.guard_step) make_guarded_calls();
    end_run("finished");
}
