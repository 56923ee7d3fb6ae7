/* Part of the runtime of a sanitised build. It writes down what goes wrong, a line for each event,
   and lets the program go on. watching/events.py has the format. */
#include <link.h>
#include <unwind.h>

#define MAX_FRAMES 24
#define MAX_SITES 20000
#define EVENTS_PER_KIND 12
/* So many failures of one read are no test for the end of the input. */
#define HOPELESS_READS 20
#define FURTHEST_STRAY 512
#define FILL 0xFE
#define CLANG_FILL 0xAA
#define UNCHECKED __attribute__((no_sanitize_address))

/* Declared here, as not every compiler installs the sanitizer's headers. */
void __asan_set_error_report_callback(void (*)(const char *));
void __sanitizer_set_report_fd(void *);
const char *__asan_get_report_description(void);
char *__asan_get_report_address(void);
int __asan_get_report_access_type(void);
size_t __asan_get_report_access_size(void);
int __asan_address_is_poisoned(const volatile void *);
void *__asan_region_is_poisoned(const void *, size_t);
const char *__asan_locate_address(void *, char *, size_t, char **, size_t *);
size_t __asan_get_alloc_stack(const void *, void **, size_t, int *);
size_t __asan_get_free_stack(const void *, void **, size_t, int *);

static uintptr_t load_bias, program_start = UINTPTR_MAX, program_end;
static long mended_site = -1;
static int leaves_locals;

static void tell(const char *format, ...) {
    long used = facts->report_length, room = MAX_REPORT_BYTES - used;
    if (used < 0 || room <= 0) return;
    va_list values;
    va_start(values, format);
    long size = vsnprintf(facts->report + used, (size_t)room, format, values);
    va_end(values);
    if (size < room) facts->report_length += size;
}

/* A C program may have its own strstr. */
static int holds(const char *text, const char *part) {
    for (; *text; text++)
        for (size_t i = 0; text[i] == part[i]; i++)
            if (!part[i + 1]) return 1;
    return 0;
}

static int in_program(uintptr_t address) { return address >= program_start && address < program_end; }

/* `address` lies within an instruction. A library's frame is told as 0. */
static void tell_frame(uintptr_t address) {
    tell(" %lx", (unsigned long)(in_program(address) ? address - load_bias : 0));
}

static _Unwind_Reason_Code tell_caller(struct _Unwind_Context *frame, void *depth) {
    int was_interrupted = 0;
    uintptr_t next = _Unwind_GetIPInfo(frame, &was_interrupted);
    tell_frame(next - !was_interrupted);
    return ++*(int *)depth < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void tell_stack(void) {
    int depth = 0;
    tell("\t");
    _Unwind_Backtrace(tell_caller, &depth);
}

static void tell_frames(void **frames, size_t count) {
    tell("\t");
    for (size_t i = 0; i < count; i++) tell_frame((uintptr_t)frames[i] - 1);
}

static int measure_program(struct dl_phdr_info *object, size_t size, void *unused) {
    load_bias = object->dlpi_addr;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];
        if (part->p_type != PT_LOAD) continue;
        uintptr_t start = load_bias + part->p_vaddr;
        if (start < program_start) program_start = start;
        if (start + part->p_memsz > program_end) program_end = start + part->p_memsz;
    }
    /* The program comes first. */
    return 1;
}

#include "leaks.c"

/* The closest byte that may be used. The sanitizer itself would name the variable after it. */
static char *nearest_usable(char *address) {
    for (long distance = 1; distance < FURTHEST_STRAY; distance++) {
        if (!__asan_address_is_poisoned(address - distance)) return address - distance;
        if (!__asan_address_is_poisoned(address + distance)) return address + distance;
    }
    return address;
}

UNCHECKED static void on_bad_access(const char *report) {
    static int told;
    if (told++ >= EVENTS_PER_KIND) return;
    const char *fault = __asan_get_report_description(), *area = "";
    char name[64] = "", *address = __asan_get_report_address(), *start = NULL;
    size_t size = 0, made = 0, freed = 0;
    void *making[MAX_FRAMES], *freeing[MAX_FRAMES];
    int thread;
    if (holds(fault, "mismatch")) address = last_freed;
    if (address) {
        int strayed = holds(fault, "stack-buffer") || holds(fault, "global-buffer");
        char *within = strayed ? nearest_usable(address) : address;
        area = __asan_locate_address(within, name, sizeof name - 1, &start, &size);
    }
    if (!strcmp(area, "heap")) {
        made = __asan_get_alloc_stack(address, making, MAX_FRAMES, &thread);
        freed = __asan_get_free_stack(address, freeing, MAX_FRAMES, &thread);
    }
    tell("\naccess\t%s %s\t%d %ld %ld %ld", fault, name, __asan_get_report_access_type(),
         (long)__asan_get_report_access_size(), start ? (long)(address - start) : 0, (long)size);
    tell_stack();
    tell_frames(making, made);
    tell_frames(freeing, freed);
}

static void watch_fault(const siginfo_t *info, const char *ending) {
    uintptr_t address = (uintptr_t)info->si_addr;
    const char *fault = ending;
    if (!strcmp(ending, "crash")) {
        /* For an address that no memory could have, the kernel gives 0 and another code. */
        int is_null = address < 4096 && info->si_code == SEGV_MAPERR;
        fault = is_null ? "null" : in_program(address) ? "constant" : "wild";
    }
    tell("\nsignal\t%s\t", fault);
    tell_stack();
}

/* What the compiler's own checks call. Each is given a description of the place and its types. */
struct checked_type {
    uint16_t kind, width_and_sign;
    char name[];
};
struct checked_place {
    const char *file;
    uint32_t line, column;
    const struct checked_type *type, *second_type;
};

static long value_of(const struct checked_type *type, uintptr_t handle) {
    int spare = 64 - (1 << (type->width_and_sign >> 1));
    if (spare <= 0 || !(type->width_and_sign & 1)) return (long)handle;
    return (long)((uint64_t)handle << spare) >> spare;
}

static void on_undefined(struct checked_place *place, const char *fault, long left, long right) {
    static int told[2];
    /* The place is ours to write on, as it is the sanitizer's. */
    if (place->column == UINT32_MAX) return;
    place->column = UINT32_MAX;
    if (told[!strcmp(fault, "index")]++ >= EVENTS_PER_KIND) return;
    tell("\nundefined\t%s %.80s\t%ld %ld", fault, place->type->name, left, right);
    tell_stack();
}

#define ON_ARITHMETIC(operation, sign)                                                        \
    void __ubsan_handle_##operation##_overflow(void *data, uintptr_t left, uintptr_t right) { \
        struct checked_place *place = data;                                                   \
        on_undefined(place, sign, value_of(place->type, left), value_of(place->type, right)); \
    }
ON_ARITHMETIC(add, "+")
ON_ARITHMETIC(sub, "-")
ON_ARITHMETIC(mul, "*")
ON_ARITHMETIC(divrem, "/")

void __ubsan_handle_negate_overflow(struct checked_place *place, uintptr_t value) {
    on_undefined(place, "-", 0, value_of(place->type, value));
}

void __ubsan_handle_shift_out_of_bounds(struct checked_place *place, uintptr_t value, uintptr_t by) {
    on_undefined(place, "shift", 0, value_of(place->second_type, by));
}

void __ubsan_handle_out_of_bounds(struct checked_place *place, uintptr_t index) {
    on_undefined(place, "index", 0, value_of(place->second_type, index));
}

void __ubsan_handle_vla_bound_not_positive(struct checked_place *place, uintptr_t length) {
    long value = value_of(place->type, length);
    /* An empty array does no harm, and every compiler allows it. */
    if (value) on_undefined(place, "length", 0, value);
}

/* The C++ library's own check of an index, or of an empty container. It cannot go on. */
void on_library_check(const char *, int, const char *, const char *) __asm__(
    "_ZSt21__glibcxx_assert_failPKciS0_S0_");
void on_library_check(const char *file, int line, const char *function, const char *condition) {
    tell("\nlibrary\t%.80s\t", condition ? condition : "");
    tell_stack();
    end_run("crash");
}

/* What watching/probes.py puts into the student's source calls these. */
static unsigned char times_at[MAX_SITES];

UNCHECKED void grader_unset(const void *variable, unsigned long size) {
    if (leaves_locals) return;
    for (volatile unsigned char *byte = (void *)variable; size--;) *byte++ = FILL;
}

UNCHECKED void grader_see(const void *variable, unsigned long size, long site) {
    static int told;
    volatile unsigned char *bytes = (void *)variable;
    if (!size || (bytes[0] != FILL && bytes[0] != CLANG_FILL)) return;
    if (__asan_region_is_poisoned(variable, size)) return;
    unsigned char fill = bytes[0];
    for (unsigned long i = 1; i < size; i++)
        if (bytes[i] != fill) return;
    if (fill == CLANG_FILL && size < sizeof(int)) return;
    if (!times_at[site] && told++ < EVENTS_PER_KIND) tell("\nunset\t\t%ld %lu %d", site, size, fill);
    times_at[site] = 1;
    if (site == mended_site)
        while (size--) bytes[size] = 0;
}

void grader_reach(long site) {
    static int told;
    if (!times_at[site] && told++ < EVENTS_PER_KIND) tell("\nreached\t\t%ld", site);
    times_at[site] = 1;
}

void grader_flush_input(long site) {
    grader_reach(site);
    long at = ftell(stdin);
    if (site != mended_site || at <= 0 || request.input[at - 1] == '\n') return;
    for (int next = 0; next != '\n' && next != EOF;) next = getc_unlocked(stdin);
}

int grader_read(long site, long least, long result) {
    static int told;
    if (result >= least || times_at[site] == HOPELESS_READS) return (int)result;
    int times = ++times_at[site];
    long at = ftell(stdin);
    if ((times == 1 || times == HOPELESS_READS) && told++ < EVENTS_PER_KIND)
        tell("\nread\t\t%ld %d %ld", site, times, at < 0 ? request.input_length : at);
    return (int)result;
}

static void start_watching(int nowhere) {
    const char *site = getenv("GRADER_MEND");
    if (site) mended_site = strtol(site, NULL, 10);
    leaves_locals = getenv("GRADER_LEAVE_LOCALS") != NULL;
    dl_iterate_phdr(measure_program, NULL);
    __sanitizer_set_report_fd((void *)(long)nowhere);
    __asan_set_error_report_callback(on_bad_access);
    track_blocks();
}

static void watch_ending(const char *ending) {
    if (!strcmp(ending, "finished") || !strcmp(ending, "end-of-input")) tell_leaks(0);
}
