"""Which header declares the library names that beginners use."""

_C = {
    "assert.h": "assert",
    "ctype.h": "isalnum isalpha isdigit islower ispunct isspace isupper tolower toupper",
    "float.h": "DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN",
    "limits.h": "CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN "
    "SHRT_MAX SHRT_MIN UINT_MAX ULLONG_MAX ULONG_MAX",
    "math.h": "M_PI acos asin atan atan2 cbrt ceil cos exp fabs floor fmax fmin fmod hypot log "
    "log10 log2 lround pow round sin sqrt tan trunc",
    "stdint.h": "INT32_MAX SIZE_MAX UINT32_MAX int16_t int32_t int64_t int8_t uint16_t uint32_t "
    "uint64_t uint8_t",
    "stdio.h": "EOF fflush fgets getchar printf putchar puts scanf snprintf sprintf stdin stdout",
    "stdlib.h": "EXIT_FAILURE EXIT_SUCCESS NULL RAND_MAX abs atoi calloc exit free malloc qsort "
    "rand size_t srand system",
    "string.h": "memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncmp strncpy",
    "time.h": "CLOCKS_PER_SEC clock clock_t difftime time time_t",
    "unistd.h": "getpid sleep usleep",
}
_CPP = {
    "algorithm": "adjacent_find all_of any_of binary_search clamp copy count count_if equal fill "
    "fill_n find find_if for_each includes is_sorted lower_bound max max_element min min_element "
    "minmax minmax_element none_of random_shuffle remove_if replace reverse rotate search shuffle "
    "sort stable_sort swap transform unique upper_bound",
    "array": "array",
    "chrono": "chrono",
    "fstream": "fstream ifstream ofstream",
    "functional": "function greater",
    "iomanip": "setfill setprecision setw",
    "iostream": "cerr cin cout endl",
    "iterator": "back_inserter ostream_iterator",
    "limits": "numeric_limits",
    "map": "map",
    "memory": "make_shared make_unique shared_ptr unique_ptr",
    "numeric": "accumulate iota",
    "random": "default_random_engine mt19937 random_device uniform_int_distribution",
    "set": "multiset set",
    "sstream": "istringstream ostringstream stringstream",
    "stdexcept": "invalid_argument logic_error out_of_range runtime_error",
    "string": "getline stod stoi string to_string",
    "thread": "this_thread",
    "tuple": "make_tuple tie tuple",
    "unordered_map": "unordered_map",
    "utility": "make_pair pair",
    "vector": "vector",
}


def _by_name(headers: dict[str, str]) -> dict[str, str]:
    return {name: header for header, names in headers.items() for name in names.split()}


C_HEADERS = {*_C, *(f"c{header[:-2]}" for header in _C)}
HEADERS = {*C_HEADERS, *_CPP}
HEADER_OF = {"c": _by_name(_C), "cpp": _by_name({**_C, **_CPP})}

# Free for a program to use on Windows, but taken by the C library elsewhere.
UNIX_NAMES = {
    *("access", "alarm", "gamma", "getline", "index", "j0", "j1", "link", "nice", "pause", "pipe"),
    *("random", "read", "select", "sleep", "sync", "wait", "write", "y0", "y1"),
}

_UNIX_CALLS = {
    *("dup", "dup2", "fdopen", "fileno", "fork", "ftruncate", "lseek", "mkstemp", "mmap"),
    *("mprotect", "pread", "pwrite", "setitimer", "setrlimit", "sigaction", "sigaltstack"),
    *("strnlen", "unlink", "wait4"),
}
# What the supervisor calls that a program may define for itself, as C exercises often ask.
SUPERVISOR_CALLS = {
    "cpp": _UNIX_CALLS,
    "c": _UNIX_CALLS | {"memcpy", "memset", "strchr", "strcmp", "strcspn", "strlen", "strtod"},
}
