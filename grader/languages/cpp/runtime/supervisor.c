/* Linked into every C and C++ submission. It reads a plan, forks once per request, and writes what
   happened to the real standard output, which the student's code never holds. running/supervisor.py
   has the formats. A student's global replaces the library's function of the same name, so each one called
   here is listed in standard_names.py. */
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "runtime.h"

#include "steering.c"

#ifdef GRADER_WATCHING
#include "watching.c"
#else
#include "unwatched.c"
#endif

#include "calls.c"
#include "reading.c"

#define SETUP_FAILED 97
#define MAX_ERROR_BYTES 32768
#define TICKS_PER_LIMIT 4
/* The time limit is for one call; a whole table of calls may take this many limits. */
#define LIMITS_PER_TABLE 20
#define GRACE_MICROSECONDS 500000

static long cpu_microseconds, wall_microseconds, output_limit, timeouts_left, floods_left;
static FILE *plan, *channel;
static int nowhere, input_file, output_file, error_file;
static char *stack_top;
static volatile sig_atomic_t wall_clock_rang;

static void require(int holds) {
    if (holds) return;
    fprintf(channel ? channel : stdout, "failed %s\n", strerror(errno));
    fflush(NULL);
    _exit(SETUP_FAILED);
}

static void end_run(const char *ending) {
    if (!facts->ending[0]) {
        snprintf(facts->ending, sizeof facts->ending, "%s", ending);
        fflush(stdout);
        watch_ending(ending);
    }
    _exit(0);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    static long idle_ticks, calls_seen, ticks_seen;
    char *address = info->si_addr;
    if (number == SIGPROF) {
        idle_ticks = facts->calls_done == calls_seen ? idle_ticks + 1 : 0;
        calls_seen = facts->calls_done;
        facts->ticks++;
        if (idle_ticks < TICKS_PER_LIMIT && facts->ticks < TICKS_PER_LIMIT * LIMITS_PER_TABLE) return;
        end_run("cpu");
    }
    if (number == SIGALRM) {
        /* A program that is computing, however slowly the machine lets it, is not waiting. */
        if (facts->ticks == ticks_seen) end_run("wall");
        ticks_seen = facts->ticks;
        return;
    }
    if (number == SIGXFSZ) end_run("flood");
    facts->signal_number = number;
    const char *ending = "crash";
    if (number == SIGSEGV || number == SIGBUS) {
        if (in_guard(address)) ending = "outside-array";
        if (address < stack_top && address > stack_top - STACK_REACH) ending = "stack";
        watch_fault(info, ending);
    }
    end_run(ending);
}

static void on_wall_clock(int number) { wall_clock_rang = 1; }

static void set_timer(int which, long microseconds) {
    struct timeval span = {microseconds / 1000000, microseconds % 1000000};
    struct itimerval timer = {span, span};
    setitimer(which, &timer, NULL);
}

static void lower_limit(int resource, rlim_t value) {
    struct rlimit limit = {value, value};
    setrlimit(resource, &limit);
}

static int scratch_file(void) {
    char name[] = "stream-XXXXXX";
    int descriptor = mkstemp(name);
    require(descriptor >= 0);
    unlink(name);
    return descriptor;
}

static void refill(int descriptor, const char *bytes, long length) {
    require(ftruncate(descriptor, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0);
    require(!length || pwrite(descriptor, bytes, (size_t)length, 0) == length);
}

static char *read_bytes(long length) {
    char *bytes = calloc((size_t)length + 1, 1);
    require(bytes && fread(bytes, 1, (size_t)length, plan) == (size_t)length);
    return bytes;
}

static void free_request(void) {
    free(request.script);
    free(request.input);
    free(request.calls);
}

static int read_request(void) {
    int64_t head[8];
    if (fread(head, sizeof head, 1, plan) != 1) return 0;
    request = (struct request){(uint64_t)head[0], head[1], head[2], head[3],
                           head[4],           head[5], head[6], head[7]};
    request.script = (struct draw *)read_bytes(request.script_length * (long)sizeof(struct draw));
    request.input = read_bytes(request.input_length);
    request.calls = read_bytes(request.calls_length);
    return 1;
}

static void become_student(void) {
    static char signal_stack[1 << 16];
    static const int caught[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP,
                                 SIGPROF, SIGALRM, SIGXFSZ};
    stack_t spare = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
    struct sigaction action = {.sa_sigaction = on_signal};
    long limits = request.function < 0 ? 1 : LIMITS_PER_TABLE;
    dup2(nowhere, fileno(channel));
    dup2(nowhere, fileno(plan));
    dup2(input_file, STDIN_FILENO);
    if (request.function < 0) {
        /* It ends itself a little before the supervisor would, so that its output is flushed. */
        set_timer(ITIMER_REAL, wall_microseconds);
        dup2(output_file, STDOUT_FILENO);
        dup2(error_file, STDERR_FILENO);
        lower_limit(RLIMIT_FSIZE, (rlim_t)output_limit);
    } else if (request.calls_length == (long)strcspn(request.calls, "\n") + 1) {
        /* One call alone is run to learn why it crashed. */
        dup2(error_file, STDERR_FILENO);
        lower_limit(RLIMIT_FSIZE, (rlim_t)output_limit);
    }
    sigaltstack(&spare, NULL);
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++) sigaction(caught[i], &action, NULL);
    /* The backstop for a program that ignores the timer. */
    lower_limit(RLIMIT_CPU, (rlim_t)(limits * cpu_microseconds / 1000000 + 2));
    set_timer(ITIMER_PROF, cpu_microseconds / TICKS_PER_LIMIT);
    start_steering();
    start_watching(nowhere);
}

static long file_size(int descriptor, long limit) {
    long size = (long)lseek(descriptor, 0, SEEK_END);
    return size < limit ? size : limit;
}

static void send_file(int descriptor, long start, long length) {
    char *bytes = calloc((size_t)length + 1, 1);
    require(bytes && pread(descriptor, bytes, (size_t)length, start) >= 0);
    fwrite(bytes, 1, (size_t)length, channel);
    free(bytes);
}

/* A stray pointer may have written over the facts. */
static long clamp(long value, long most) { return value < 0 || value > most ? 0 : value; }

static const char *await_run(pid_t child, long *code, long *used) {
    int status = 0;
    struct rusage usage;
    long progress = 0;
    wall_clock_rang = 0;
    set_timer(ITIMER_REAL, wall_microseconds + GRACE_MICROSECONDS);
    while (wait4(child, &status, WUNTRACED, &usage) < 0) {
        require(errno == EINTR);
        if (wall_clock_rang && facts->calls_done + facts->ticks == progress) return "wall";
        progress = facts->calls_done + facts->ticks;
    }
    set_timer(ITIMER_REAL, 0);
    if (WIFSTOPPED(status)) return "stopped";
    *used = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
            usage.ru_stime.tv_usec;
    *code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (facts->ending[0]) {
        *code = facts->signal_number;
        facts->ending[sizeof facts->ending - 1] = 0;
        return facts->ending;
    }
    if (!WIFSIGNALED(status)) return "exit";
    return *used >= cpu_microseconds && (*code == SIGKILL || *code == SIGXCPU) ? "cpu" : "crash";
}

/* Returns whether to go on to the next request. */
static int report_run(pid_t child) {
    long code = 0, used = 0;
    const char *ending = await_run(child, &code, &used);
    long printed = file_size(output_file, output_limit);
    long errors = file_size(error_file, output_limit);
    long errors_kept = errors < MAX_ERROR_BYTES ? errors : MAX_ERROR_BYTES;
    long reads = clamp(facts->read_count, MAX_READS);
    long answers = clamp(facts->answer_length, MAX_ANSWER_BYTES);
    long detail = (long)strnlen(facts->detail, sizeof facts->detail);
    long report = clamp(facts->report_length, MAX_REPORT_BYTES);
    fprintf(channel, "%s %ld %ld %ld %ld %ld %ld %ld %ld %ld %ld", ending, code, used, facts->draws,
            facts->seedings, facts->changed_values, (long)lseek(input_file, 0, SEEK_CUR), printed,
            errors_kept, answers, detail + report);
    for (long i = 0; i < reads; i++)
        fprintf(channel, " %ld %ld 0", facts->reads[i].printed, facts->reads[i].line);
    fputc('\n', channel);
    send_file(output_file, 0, printed);
    send_file(error_file, errors - errors_kept, errors_kept);
    fwrite(facts->answers, 1, (size_t)answers, channel);
    fwrite(facts->detail, 1, (size_t)detail, channel);
    fwrite(facts->report, 1, (size_t)report, channel);
    fflush(channel);
    if (!strcmp(ending, "cpu")) return --timeouts_left > 0;
    if (!strcmp(ending, "flood")) return --floods_left > 0;
    /* A child that is still there is left for the sandbox to end. */
    return strcmp(ending, "wall") && strcmp(ending, "stopped");
}

/* Returns only in a child, which then runs the student's program. */
static void serve_requests(void) {
    struct sigaction ring = {.sa_handler = on_wall_clock};
    sigaction(SIGALRM, &ring, NULL);
    while (read_request()) {
        memset(facts, 0, offsetof(struct facts, reads));
        refill(input_file, request.input, request.input_length);
        refill(output_file, NULL, 0);
        refill(error_file, NULL, 0);
        pid_t child = fork();
        require(child >= 0);
        if (!child) {
            become_student();
            return;
        }
        if (!report_run(child)) break;
        free_request();
    }
    _exit(0);
}

/* Runs before the student's own static initialisers: by its priority or, where the linker knows
   none, because this object is linked first. */
__attribute__((constructor(101))) static void set_up(void) {
    int64_t head[5];
    stack_top = __builtin_frame_address(0);
    facts = mmap(NULL, sizeof *facts, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    require(facts != MAP_FAILED);
    /* With no plan, this is a tool that a Makefile has built for its own use. */
    if (!(plan = fopen("plan", "rb"))) return;
    FILE *null_device = fopen("/dev/null", "r+");
    require((channel = fdopen(dup(STDOUT_FILENO), "w")) && null_device);
    require(fread(head, sizeof head, 1, plan) == 1);
    unlink("plan");
    cpu_microseconds = head[0];
    wall_microseconds = head[1];
    output_limit = head[2];
    timeouts_left = head[3];
    floods_left = head[4];
    nowhere = fileno(null_device);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    input_file = scratch_file();
    output_file = scratch_file();
    error_file = scratch_file();
    serve_requests();
}
