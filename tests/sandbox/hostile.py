"""Submissions that misbehave, each within bounds of its own."""

_HEADERS = "csignal cstdio cstdlib cstring fcntl.h sys/wait.h poll.h unistd.h vector"


def program(body, before=""):
    includes = "".join(f"#include <{name}>\n" for name in _HEADERS.split())
    return f"{includes}{before}\nint main() {{\n{body}\n}}\n"


def _doubling(first, step, times):
    return "\n".join([first, *(step.format(n=n, last=n - 1) for n in range(1, times + 1))])


RUNNING = {
    "fork-storm": program("for (int i = 0; i < 6; i++) fork(); poll(0, 0, 500);"),
    "memory": program(
        "std::vector<char *> all;\n"
        "for (int i = 0; i < 600; i++)\n"
        "    all.push_back((char *)memset(new char[1 << 20], 1, 1 << 20));"
    ),
    "stack": program(
        "return down(100000);",
        "int down(int n) { volatile char a[999]; a[0] = 0; return n ? down(n - 1) + a[0] : 0; }",
    ),
    "stdout": program('for (int i = 0; i < 5000000; i++) puts("flood flood flood");'),
    "stderr": program(
        "static char text[4096]; for (int i = 0; i < 25000; i++) fwrite(text, 4096, 1, stderr);"
    ),
    "small-files": program(
        "for (int i = 0; i < 20000; i++) {\n"
        '    char name[16]; sprintf(name, "f%d", i); close(creat(name, 0600));\n}'
    ),
    "spin": program("alarm(60); for (volatile int i = 0;; i = 1) {}"),
    "stop": program("raise(SIGSTOP);"),
    "sleep": program("poll(0, 0, 60000);"),
    "static-array": program("table[getpid()] = 1;", "char table[1500000000];"),
}
COMPILING = {
    "self-including": program("", "#include __FILE__"),
    "self-including-twice": program(
        "", "#if __INCLUDE_LEVEL__ < 26\n#include __FILE__\n#include __FILE__\n#endif"
    ),
    "macros": program(
        "return M26 0;", _doubling("#define M0 1+", "#define M{n} M{last} M{last}", 26)
    ),
    "templates": program(
        "return T<22, int>::value;",
        "template <class> struct L; template <class> struct R;\n"
        "template <int N, class X> struct T {\n"
        "    enum { value = T<N - 1, L<X>>::value + T<N - 1, R<X>>::value }; };\n"
        "template <class X> struct T<0, X> { enum { value = 1 }; };",
    ),
    "initialised-array": program("return table[getpid()];", "char table[600000000] = {1};"),
    "unlinkable-array": program(
        "return a[getpid()] + b[getpid()];", "char a[3000000000L]; char b[3000000000L];"
    ),
    "own-output-header": program("", '#include "/dev/stdout"'),
}
# What the message for each must say.
TOO_BIG = "ran out of time, memory or space"
MESSAGES = {
    "fork-storm": "more than 16 processes",
    "memory": "out of memory",
    "stack": "out of stack",
    "stdout": "printed more than",
    "stderr": "printed more than",
    "small-files": "too much to files",
    "spin": "endless loop|never ends|CPU|processor",
    "stop": "stopped itself",
    "sleep": "by the clock",
    "static-array": "memory",
    "self-including": "includes itself",
    "self-including-twice": TOO_BIG,
    "macros": TOO_BIG,
    "templates": TOO_BIG,
    "initialised-array": TOO_BIG,
    "unlinkable-array": TOO_BIG,
    "own-output-header": "/dev/stdout",
}
