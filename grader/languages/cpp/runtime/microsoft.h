/* Stands in for Visual Studio's headers. The console functions do nothing and never wait. */
#ifndef GRADER_MICROSOFT
#define GRADER_MICROSOFT
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char _TCHAR, TCHAR, CHAR;
typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;

#define __int64 long long
#define _T(text) text
#define TEXT(text) text
#define _tprintf printf
#define printf_s printf
#define scanf_s scanf
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define CP_UTF8 65001
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

#ifdef __cplusplus
extern "C" {
#endif
unsigned long grader_ticks(void);
unsigned long grader_bits(void);
int grader_key(void);
#ifdef __cplusplus
}
#endif

static __inline__ int getch(void) { return grader_key(); }
static __inline__ int _getch(void) { return grader_key(); }
static __inline__ int getche(void) { return grader_key(); }
static __inline__ int _getche(void) { return grader_key(); }
static __inline__ int kbhit(void) { return 1; }
static __inline__ int _kbhit(void) { return 1; }
static __inline__ void Sleep(DWORD milliseconds) {}
static __inline__ void _sleep(DWORD milliseconds) {}
static __inline__ BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
static __inline__ DWORD GetTickCount(void) { return grader_ticks(); }
static __inline__ DWORD GetTickCount64(void) { return grader_ticks(); }
static __inline__ HANDLE GetStdHandle(int which) { return NULL; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, int colour) { return 1; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static __inline__ BOOL SetConsoleTitle(const void *title) { return 1; }
static __inline__ BOOL SetConsoleTitleA(const char *title) { return 1; }
static __inline__ BOOL SetConsoleOutputCP(UINT page) { return 1; }
static __inline__ BOOL SetConsoleCP(UINT page) { return 1; }
static __inline__ int rand_s(unsigned *value) { return *value = (unsigned)grader_bits(), 0; }
static __inline__ int strcpy_s(char *to, size_t size, const char *from) { return !strcpy(to, from); }
static __inline__ int strcat_s(char *to, size_t size, const char *from) { return !strcat(to, from); }

#ifdef __cplusplus
static __inline__ int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
static __inline__ int strcat_s(char *to, const char *from) { return !strcat(to, from); }
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}
template <class... Values> int sprintf_s(char *to, const char *format, Values... values) {
    return sprintf(to, format, values...);
}
#else
#define sprintf_s snprintf
#endif
#endif
