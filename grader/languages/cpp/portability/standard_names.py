"""Which header declares the library names that beginners use."""

_C = {
    "assert.h": "assert",
    "ctype.h": "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace "
    "isupper isxdigit tolower toupper",
    "float.h": "DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN",
    "limits.h": "CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN "
    "SCHAR_MAX SCHAR_MIN SHRT_MAX SHRT_MIN UCHAR_MAX UINT_MAX ULLONG_MAX ULONG_MAX USHRT_MAX",
    "locale.h": "LC_ALL LC_CTYPE setlocale",
    "math.h": "HUGE_VAL INFINITY M_PI NAN acos asin atan atan2 cbrt ceil ceilf cos cosh exp fabs "
    "fabsf floor floorf fmax fmin fmod hypot isinf isnan llround log log10 log2 lround modf pow "
    "powf round roundf sin sinh sqrt sqrtf tan tanh trunc",
    "stdint.h": "INT16_MAX INT32_MAX INT32_MIN INT64_MAX INT64_MIN INT8_MAX SIZE_MAX UINT16_MAX "
    "UINT32_MAX UINT64_MAX UINT8_MAX int16_t int32_t int64_t int8_t uint16_t uint32_t uint64_t "
    "uint8_t",
    "stdio.h": "EOF FILE fclose fflush fgets fopen fprintf fputs fscanf getchar printf putchar "
    "puts scanf snprintf sprintf sscanf stderr stdin stdout",
    "stdlib.h": "EXIT_FAILURE EXIT_SUCCESS NULL RAND_MAX abort abs atof atoi atol calloc exit "
    "free labs malloc qsort rand realloc size_t srand strtod strtol system",
    "string.h": "memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncat "
    "strncmp strncpy strrchr strstr strtok",
    "time.h": "CLOCKS_PER_SEC clock clock_t ctime difftime localtime strftime time time_t tm",
    "unistd.h": "getpid sleep usleep",
}
_CPP = {
    "algorithm": "adjacent_find all_of any_of binary_search clamp copy copy_if copy_n count "
    "count_if equal equal_range fill fill_n find find_if find_if_not for_each generate generate_n "
    "includes is_permutation is_sorted iter_swap lower_bound max max_element merge min min_element "
    "minmax minmax_element mismatch next_permutation none_of nth_element partial_sort "
    "partial_sort_copy partition random_shuffle remove_copy remove_if replace replace_if reverse "
    "reverse_copy rotate search search_n set_difference set_intersection set_union shuffle sort "
    "stable_sort swap transform unique unique_copy upper_bound",
    "array": "array",
    "bitset": "bitset",
    "chrono": "chrono",
    "deque": "deque",
    "fstream": "fstream ifstream ofstream",
    "functional": "bind cref equal_to function greater less multiplies plus ref",
    "iomanip": "quoted setbase setfill setiosflags setprecision setw",
    "iostream": "cerr cin cout endl",
    "iterator": "back_inserter inserter istream_iterator ostream_iterator",
    "limits": "numeric_limits",
    "list": "list",
    "locale": "locale",
    "map": "map multimap",
    "memory": "make_shared make_unique shared_ptr unique_ptr",
    "numeric": "accumulate adjacent_difference gcd inner_product iota partial_sum reduce",
    "optional": "nullopt optional",
    "queue": "priority_queue queue",
    "random": "bernoulli_distribution default_random_engine discrete_distribution minstd_rand "
    "mt19937 mt19937_64 random_device seed_seq uniform_int_distribution uniform_real_distribution",
    "set": "multiset set",
    "sstream": "istringstream ostringstream stringstream",
    "stack": "stack",
    "stdexcept": "domain_error invalid_argument length_error logic_error out_of_range "
    "overflow_error range_error runtime_error",
    "string": "getline stod stoi string to_string",
    "thread": "this_thread",
    "tuple": "make_tuple tie tuple",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_multiset unordered_set",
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
    *("getdelim", "readv", "strnlen", "unlink", "wait4"),
}
# What the supervisor calls that a program may define for itself, as C exercises often ask.
SUPERVISOR_CALLS = {
    "cpp": _UNIX_CALLS,
    "c": _UNIX_CALLS | {"memcpy", "memset", "strchr", "strcmp", "strcspn", "strlen", "strtod"},
}
