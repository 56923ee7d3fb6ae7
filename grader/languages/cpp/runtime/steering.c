/* Randomness, clocks and pauses, all under the grader's control. */

#define NANOSECONDS 1000000000ull
/* A script that repeats for ever can starve a loop that rejects its value. */
#define MAX_REPEATED_DRAWS 20000

static uint64_t stream, last_drawn, clock_now, clock_start;
static int drawn_since_seeding, device_was_read;

static inline uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ull;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebull;
    return value ^ (value >> 31);
}

static void start_steering(void) {
    stream = mix(request.seed);
    clock_now = clock_start = (1700000000 + mix(~request.seed) % 100000000) * NANOSECONDS;
}

/* The next draw from low to high. A scripted one means the same by remainder and by scaling. */
uint64_t grader_draw(uint64_t low, uint64_t high) {
    unsigned __int128 span = (unsigned __int128)(high - low) + 1;
    long index = facts->draws++;
    struct draw next = {0, 0, 0};
    if (request.repeat_script) {
        if (index >= MAX_REPEATED_DRAWS) end_run("starved");
        index %= request.script_length;
    }
    if (index < request.script_length)
        next = request.script[index];
    else
        next.word = mix(stream += 0x9e3779b97f4a7c15ull);
    uint64_t value = low + (uint64_t)((next.word * span) >> 64);
    if (next.modulus) {
        uint64_t exact = value - value % next.modulus + next.remainder;
        if (exact >= low && exact <= high) value = exact;
    }
    drawn_since_seeding = 1;
    return last_drawn = value;
}

void grader_device_read(void) {
    device_was_read = 1;
    if (!facts->seedings) facts->seedings = 1;
}

/* Counts a seeding that could make draws repeat, which one from random_device cannot. A draw that
   only served as the seed gives its scripted value back. Returns a number for this seeding. */
uint64_t grader_seeded(uint64_t seed) {
    static uint64_t count;
    if (!facts->seedings || (drawn_since_seeding && !device_was_read)) facts->seedings++;
    if (facts->draws && seed && seed == last_drawn) facts->draws--;
    last_drawn = drawn_since_seeding = device_was_read = 0;
    return ++count;
}

/* A new engine with no seed, or a copy of an unused one, starts the same numbers all over. */
void grader_engine_started(uint64_t origin) {
    static uint64_t last_origin = UINT64_MAX;
    facts->seedings += origin == last_origin;
    last_origin = origin;
}

/* The source of libc++'s random_shuffle, which no seed reaches. */
#ifdef __APPLE__
#define SHUFFLE_SOURCE "__ZNSt3__112__rs_defaultclEv"
#else
#define SHUFFLE_SOURCE "_ZNSt3__112__rs_defaultclEv"
#endif
uint_fast32_t grader_shuffle_source(void *self) __asm__(SHUFFLE_SOURCE);
uint_fast32_t grader_shuffle_source(void *self) { return grader_draw(0, UINT32_MAX); }

REPLACES int rand(void) { return (int)grader_draw(0, RAND_MAX); }
REPLACES long random(void) { return (long)grader_draw(0, INT32_MAX); }
REPLACES long lrand48(void) { return (long)grader_draw(0, INT32_MAX); }
REPLACES double drand48(void) { return (double)grader_draw(0, INT32_MAX) / (INT32_MAX + 1.0); }
REPLACES int rand_r(unsigned *state) { return (int)grader_draw(0, RAND_MAX); }
REPLACES uint32_t arc4random(void) { return (uint32_t)grader_draw(0, UINT32_MAX); }
REPLACES uint32_t arc4random_uniform(uint32_t bound) {
    return bound ? (uint32_t)grader_draw(0, bound - 1) : 0;
}
REPLACES void srand(unsigned seed) { grader_seeded((uint64_t)seed); }
REPLACES void srandom(unsigned seed) { grader_seeded((uint64_t)seed); }
REPLACES void srand48(long seed) { grader_seeded((uint64_t)seed); }

/* Every look at the clock moves it on, so a loop that waits for it ends at once. */
static uint64_t tick(uint64_t step) { return clock_now += step + mix(clock_now) % step; }

/* For microsoft.h. */
unsigned long grader_ticks(void) { return (unsigned long)(tick(1000000) / 1000000); }
unsigned long grader_bits(void) { return (unsigned long)grader_draw(0, UINT32_MAX); }

/* getch is nearly always a pause, and must not use up input. A game loop tells pauses from
   questions, and leaves this file to say so: then a key is the start of the next typed line. */
int grader_key(void) {
    FILE *permission = fopen(".single-keys", "r");
    if (!permission) return '\r';
    fclose(permission);
    for (long at = ftell(stdin); at > 0 && request.input[at - 1] != '\n'; at++) fgetc(stdin);
    int key = fgetc(stdin);
    for (int rest = key; rest != '\n' && rest != EOF;) rest = fgetc(stdin);
    return key == '\n' ? '\r' : key;
}

REPLACES time_t time(time_t *copy) {
    time_t now = (time_t)(tick(NANOSECONDS) / NANOSECONDS);
    if (copy) *copy = now;
    return now;
}

REPLACES clock_t clock(void) {
    return (clock_t)((tick(1000000) - clock_start) / (NANOSECONDS / CLOCKS_PER_SEC));
}

REPLACES int clock_gettime(clockid_t which, struct timespec *now) {
    uint64_t value = tick(1000000);
    now->tv_sec = (time_t)(value / NANOSECONDS);
    now->tv_nsec = (long)(value % NANOSECONDS);
    return 0;
}

REPLACES int gettimeofday(struct timeval *restrict now, void *restrict zone) {
    uint64_t value = tick(1000000);
    now->tv_sec = (time_t)(value / NANOSECONDS);
    now->tv_usec = (suseconds_t)(value % NANOSECONDS / 1000);
    return 0;
}

REPLACES unsigned sleep(unsigned seconds) {
    clock_now += seconds * NANOSECONDS;
    return 0;
}

REPLACES int usleep(useconds_t microseconds) {
    clock_now += microseconds * 1000ull;
    return 0;
}

REPLACES int nanosleep(const struct timespec *span, struct timespec *left) {
    clock_now += span->tv_sec * NANOSECONDS + span->tv_nsec;
    return 0;
}

#ifdef __linux__
REPLACES int clock_nanosleep(clockid_t which, int flags, const struct timespec *span,
                             struct timespec *left) {
    return flags ? 0 : nanosleep(span, left);
}
#endif

REPLACES int system(const char *command) { return 0; }
