/* Finds the blocks that were never freed. LeakSanitizer would need ptrace, which the sandbox denies. */

#define MAX_LEAKS 64
/* Blocks are told together if so many of the calls that made them are the same. */
#define FRAMES_COMPARED 4
#define GONE ((uintptr_t)1)

int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
void *__asan_get_current_fake_stack(void);
void *__asan_addr_is_in_fake_stack(void *, void *, void **, void **);

enum holder { NOBODY, PROGRAM_GLOBAL, IN_USE };

struct block {
    uintptr_t start;
    size_t size;
    /* Set where a library made the block, but the program must free it. */
    void *owner;
    enum holder holder;
    struct block *next_to_search;
};

/* A hash table while the program runs, and a sorted list once it has ended. */
static struct block *blocks, *to_search;
static size_t block_room, places_used, block_count;
static char blocks_busy, is_tracking;
static pid_t tracked_process;
static char *last_freed;

UNCHECKED static struct block *place_for(uintptr_t start) {
    size_t at = (size_t)mix(start) & (block_room - 1);
    while (blocks[at].start && blocks[at].start != start) at = (at + 1) & (block_room - 1);
    return &blocks[at];
}

UNCHECKED static void make_room(void) {
    struct block *old = blocks;
    size_t old_room = block_room;
    for (block_room = 256; block_room < 4 * block_count;) block_room *= 2;
    blocks = mmap(NULL, block_room * sizeof *blocks, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (blocks == MAP_FAILED) end_run("memory");
    for (size_t i = 0; i < old_room; i++)
        if (old[i].start > GONE) *place_for(old[i].start) = old[i];
    places_used = block_count;
    if (old) munmap(old, old_room * sizeof *old);
}

static void lock_blocks(void) {
    while (__atomic_test_and_set(&blocks_busy, __ATOMIC_ACQUIRE)) continue;
}

static void unlock_blocks(void) { __atomic_clear(&blocks_busy, __ATOMIC_RELEASE); }

UNCHECKED static void on_made(const volatile void *start, size_t size) {
    lock_blocks();
    if (is_tracking) {
        if (2 * ++places_used > block_room) make_room();
        *place_for((uintptr_t)start) = (struct block){(uintptr_t)start, size};
        block_count++;
    }
    unlock_blocks();
}

UNCHECKED static void forget_block(const volatile void *start) {
    lock_blocks();
    last_freed = (char *)start;
    struct block *known = is_tracking ? place_for((uintptr_t)start) : NULL;
    if (known && known->start) {
        known->start = GONE;
        block_count--;
    }
    unlock_blocks();
}

static ssize_t own_line(ssize_t length, char **text, void *caller) {
    lock_blocks();
    struct block *known = is_tracking ? place_for((uintptr_t)*text) : NULL;
    if (known && known->start) known->owner = caller;
    unlock_blocks();
    return length;
}
/* For reading.c, whose getline hands the program a block that the C library made. */
#define getdelim(text, ...) own_line(getdelim(text, __VA_ARGS__), text, __builtin_return_address(0))

/* A string that a function returns is its caller's to free. The linker sends callers here. */
void grader_put_text(const char *, long);
void __wrap_grader_put_text(const char *text, long length) {
    forget_block(text);
    grader_put_text(text, length);
}

static void track_blocks(void) {
    make_room();
    tracked_process = getpid();
    is_tracking = 1;
    __sanitizer_install_malloc_and_free_hooks(on_made, forget_block);
}

/* Shell's sort: qsort allocates, and a student may have written their own. */
UNCHECKED static void sort_blocks(void) {
    block_count = 0;
    for (size_t i = 0; i < block_room; i++)
        if (blocks[i].start > GONE) blocks[block_count++] = blocks[i];
    for (size_t gap = block_count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        for (size_t i = gap, at; i < block_count; i++) {
            struct block moved = blocks[i];
            for (at = i; at >= gap && blocks[at - gap].start > moved.start; at -= gap)
                blocks[at] = blocks[at - gap];
            blocks[at] = moved;
        }
    }
}

UNCHECKED static struct block *block_at(uintptr_t address) {
    size_t low = 0, high = block_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (blocks[middle].start <= address) low = middle + 1;
        else high = middle;
    }
    return low && address - blocks[low - 1].start <= blocks[low - 1].size ? &blocks[low - 1] : NULL;
}

UNCHECKED static void hold_from(uintptr_t start, uintptr_t end, enum holder holder) {
    start += -start % sizeof start;
    for (uintptr_t *word = (uintptr_t *)start; (uintptr_t)(word + 1) <= end; word++) {
        struct block *found = *word ? block_at(*word) : NULL;
        if (!found || found->holder >= holder) continue;
        found->holder = holder;
        found->next_to_search = to_search;
        to_search = found;
    }
}

/* Marks every block that these bytes lead to. */
static void search(uintptr_t start, uintptr_t end, enum holder holder) {
    hold_from(start, end, holder);
    while (to_search) {
        struct block *next = to_search;
        to_search = next->next_to_search;
        hold_from(next->start, next->start + next->size, holder);
    }
}

static int search_globals(struct dl_phdr_info *object, size_t size, void *is_program) {
    enum holder holder = *(int *)is_program ? PROGRAM_GLOBAL : IN_USE;
    *(int *)is_program = 0;
    /* The sanitizer knows of every block. */
    if (holds(object->dlpi_name, "asan")) return 0;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + part->p_vaddr, own = (uintptr_t)object->dlpi_tls_data;
        if (part->p_type == PT_TLS && own) search(own, own + part->p_memsz, holder);
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) search(start, start + part->p_memsz, holder);
    }
    return 0;
}

struct live_frames {
    int in_library;
    uintptr_t lowest;
};

/* Finds the function that called exit. The library's frames below it hold only stale values. */
static _Unwind_Reason_Code find_exit_caller(struct _Unwind_Context *frame, void *found) {
    struct live_frames *live = found;
    int is_own = in_program(_Unwind_GetIP(frame));
    live->in_library |= !is_own;
    if (!is_own || !live->in_library) return _URC_NO_REASON;
    live->lowest = _Unwind_GetCFA(frame);
    return _URC_END_OF_STACK;
}

/* Returns whether main is still running. */
UNCHECKED static int search_stack(int is_exiting) {
    extern void *__libc_stack_end;
    uintptr_t top = (uintptr_t)__libc_stack_end;
    struct live_frames live = {0, (uintptr_t)&live};
    /* Puts the registers on the stack. */
    __builtin_unwind_init();
    if (is_exiting) _Unwind_Backtrace(find_exit_caller, &live);
    if (top - live.lowest > STACK_REACH) return -1;
    /* Once main has returned, only the few words of the program's entry point are left. */
    if (is_exiting && top - live.lowest < 8 * sizeof top) return 0;
    search(live.lowest, top, IN_USE);
    /* The sanitizer keeps locals elsewhere, to see them used after a return. */
    void *elsewhere = __asan_get_current_fake_stack(), *start, *end;
    for (void **word = (void **)&live; elsewhere && (uintptr_t)word < top; word++)
        if (__asan_addr_is_in_fake_stack(elsewhere, *word, &start, &end))
            search((uintptr_t)start, (uintptr_t)end, IN_USE);
    return 1;
}

struct leak {
    void *frames[MAX_FRAMES];
    size_t depth;
    long count;
};

static void tell_blocks(enum holder holder) {
    static struct leak leaks[MAX_LEAKS];
    int known = 0, thread;
    for (struct block *block = blocks; block < blocks + block_count; block++) {
        if (block->holder != holder) continue;
        /* The first frame is malloc's or new's own. */
        struct leak leak = {{NULL, block->owner}, 2, 0};
        if (!block->owner)
            leak.depth = __asan_get_alloc_stack((void *)block->start, leak.frames, MAX_FRAMES, &thread);
        if (leak.depth < 2 || !in_program((uintptr_t)leak.frames[1])) continue;
        int at = 0;
        while (at < known && memcmp(leaks[at].frames, leak.frames, FRAMES_COMPARED * sizeof(void *))) at++;
        if (at == MAX_LEAKS) continue;
        if (at == known) leaks[known++] = leak;
        leaks[at].count++;
    }
    for (struct leak *leak = leaks; leak < leaks + known; leak++) {
        tell("\nleak\t%s\t%ld", holder == NOBODY ? "lost" : "kept", leak->count);
        tell_frames(leak->frames + 1, leak->depth - 1);
    }
}

static void tell_leaks(int is_exiting) {
    /* A process that the program started has only a copy of the blocks. */
    if (!is_tracking || getpid() != tracked_process) return;
    lock_blocks();
    is_tracking = 0;
    unlock_blocks();
    sort_blocks();
    /* Once every call has returned, a pointer on the stack can only be a stale one. */
    int calls_are_over = request.function >= 0 && !strcmp(facts->ending, "finished");
    int main_is_running = calls_are_over ? 1 : search_stack(is_exiting), is_program = 1;
    /* Another thread ended the program, so the first one's stack is out of sight. */
    if (main_is_running < 0) return;
    dl_iterate_phdr(search_globals, &is_program);
    tell_blocks(NOBODY);
    if (!main_is_running) tell_blocks(PROGRAM_GLOBAL);
}

/* Runs after the program's own destructors, and its atexit functions. */
__attribute__((destructor(101))) static void on_exit_tell_leaks(void) { tell_leaks(1); }
