/* The rest of windows.h that console programs use. It takes many ordinary names, so it is added
   only when one of them is missed. As in microsoft.h, the functions do nothing. */
#include "microsoft.h"

typedef short SHORT;
typedef long LONG;
typedef unsigned long ULONG, COLORREF;
typedef unsigned long long ULONGLONG;
typedef wchar_t WCHAR;
typedef char *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef const wchar_t *LPCWSTR;
typedef void *HWND, *LPVOID;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; COORD dwMaximumWindowSize; } CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { ULONG cbSize; DWORD nFont; COORD dwFontSize; UINT FontFamily, FontWeight; WCHAR FaceName[32]; } CONSOLE_FONT_INFOEX;

#define WINAPI
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_ERROR_HANDLE (-12)
#define MAX_PATH 260
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FF_DONTCARE 0
#define FW_NORMAL 400
#define FW_BOLD 700
#define MB_OK 0
#define MB_OKCANCEL 1
#define MB_YESNO 4
#define MB_ICONERROR 16
#define MB_ICONQUESTION 32
#define MB_ICONWARNING 48
#define MB_ICONEXCLAMATION 48
#define MB_ICONINFORMATION 64
#define IDOK 1
#define IDCANCEL 2
#define IDYES 6
#define IDNO 7
#define SND_ASYNC 1
#define SND_FILENAME 0x20000
#define SW_HIDE 0
#define SW_MAXIMIZE 3
#define SW_SHOW 5
#define VK_RETURN 13
#define VK_ESCAPE 27
#define VK_SPACE 32
#define ZeroMemory(to, size) memset(to, 0, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)
#define ARRAYSIZE(array) _countof(array)

static __inline__ BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    return *info = usual, 1;
}
static __inline__ BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) { return info->dwSize = 25, info->bVisible = 1; }
static __inline__ BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 0, 1; }
static __inline__ BOOL GetWindowRect(HWND window, RECT *place) { return ZeroMemory(place, sizeof *place), 1; }
static __inline__ HWND GetConsoleWindow(void) { return NULL; }
static __inline__ DWORD GetCurrentProcessId(void) { return 1; }
static __inline__ DWORD GetLastError(void) { return 0; }
static __inline__ DWORD timeGetTime(void) { return grader_ticks(); }
static __inline__ int GetAsyncKeyState(int key) { return key == VK_RETURN || key == VK_SPACE ? -32767 : 0; }
static __inline__ int MessageBox(HWND window, ...) { return IDOK; }
static __inline__ int MessageBoxA(HWND window, ...) { return IDOK; }
static __inline__ int MessageBoxW(HWND window, ...) { return IDOK; }
static __inline__ BOOL MessageBeep(UINT kind) { return 1; }
static __inline__ BOOL PlaySound(const void *name, ...) { return 1; }
static __inline__ BOOL FillConsoleOutputAttribute(HANDLE console, ...) { return 1; }
static __inline__ BOOL FillConsoleOutputCharacter(HANDLE console, ...) { return 1; }
static __inline__ BOOL FillConsoleOutputCharacterA(HANDLE console, ...) { return 1; }
static __inline__ BOOL FlushConsoleInputBuffer(HANDLE console) { return 1; }
static __inline__ BOOL MoveWindow(HWND window, ...) { return 1; }
static __inline__ BOOL SetConsoleCursorInfo(HANDLE console, ...) { return 1; }
static __inline__ BOOL SetConsoleMode(HANDLE console, ...) { return 1; }
static __inline__ BOOL SetConsoleScreenBufferSize(HANDLE console, COORD size) { return 1; }
static __inline__ BOOL SetConsoleTitleW(const wchar_t *title) { return 1; }
static __inline__ BOOL SetConsoleWindowInfo(HANDLE console, ...) { return 1; }
static __inline__ BOOL SetCurrentConsoleFontEx(HANDLE console, ...) { return 1; }
static __inline__ BOOL ShowWindow(HWND window, int how) { return 1; }
