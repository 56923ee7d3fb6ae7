/* What the parts of the C runtime share. They are compiled as one unit, from supervisor.c. */
#include <stddef.h>
#include <stdint.h>

#define MAX_READS 4096
#define MAX_ANSWER_BYTES (8 << 20)
#define MAX_REPORT_BYTES (1 << 16)
#define STACK_REACH (64 << 20)

/* Weak, so that a student's own function or variable of the same name wins. */
#define REPLACES __attribute__((weak))

/* One scripted draw: a position in the range, and a remainder to hit as well. */
struct draw {
    uint64_t word, modulus, remainder;
};

struct request {
    uint64_t seed;
    long function, repeat_script, guard_step, halt_when_waiting;
    long script_length, input_length, calls_length;
    struct draw *script;
    char *input, *calls;
};

/* `Read` in running/supervisor.py says what these mean. */
struct read {
    long printed, line;
};

/* Shared with the supervisor, so it outlives a crash. */
struct facts {
    char ending[16];
    long signal_number, draws, seedings, changed_values, read_count, answer_length, report_length;
    volatile long calls_done, ticks;
    char detail[256];
    struct read reads[MAX_READS];
    /* Events that a sanitised build saw. They are sent after the detail. */
    char report[MAX_REPORT_BYTES];
    char answers[MAX_ANSWER_BYTES];
};

static struct request request;
static struct facts *facts;

static void end_run(const char *ending);
