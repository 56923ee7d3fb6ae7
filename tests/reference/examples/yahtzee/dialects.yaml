# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-absent-stdafx:
  loses: []
  may_lose: []
  why: "VS2010, C style: printf, getchar, _tprintf and _T come only from the wizard's stdafx.h (stdio.h, tchar.h), which is not handed in."
ok-contest-macros:
  loses: []
  may_lose: []
  why: "Contest macros (N, T, dice, value, result, max, int as long long), long long results and signed main."
ok-dos-headers:
  loses: []
  may_lose: []
  why: "Dev-C++ project: main with no return type; conio.h, process.h, direct.h, io.h and dos.h pasted in; Makefile.win and a _private.h beside it."
ok-globals-named-like-containers:
  loses: []
  may_lose: []
  why: "Needs algorithm and climits, but has globals named set, list, map and stack that clash if every header is added."
ok-globals-named-like-libc:
  loses: []
  may_lose: []
  why: "Globals named read, write, open, close, dup, link, pipe, alarm, signal, dice and result; all state is reset on each call."
ok-gotoxy-and-beep:
  loses: []
  may_lose: []
  why: "Dev-C++: its own gotoxy over COORD, Beep, SetConsoleTitle, getche and kbhit, all from the two forgiven headers."
ok-headers-through-libcxx:
  loses: []
  may_lose: []
  why: "Xcode, no using namespace: std::bitset, std::count, std::function, std::unique_ptr and std::ostream_iterator all arrive through libc++'s iostream."
ok-loosely-spelt-includes:
  loses: []
  may_lose: []
  why: "Visual Studio's headers spelt loosely: '# include' with no space before a tab-indented Windows.H, <stdafx.h> in angle brackets, \"conio.h\" in quotes."
ok-needs-cpp17:
  loses: []
  may_lose: []
  why: "Needs C++17 (optional) and also the mends for pch.h, void main, sort and INT_MAX, so falling back to C++14 breaks it."
ok-old-textbook:
  loses: []
  may_lose: []
  why: "Old textbook C++: a global size (C++17 clash) with throw(int), register and random_shuffle, sort without its header, conio.h, Windows-1252."
ok-own-min-max:
  loses: []
  may_lose: []
  why: "Dev-C++: includes windows.h and defines its own min and max functions, legal under MinGW, whose library turns the macros off."
ok-own-sleep-and-random:
  loses: []
  may_lose: []
  why: "Includes conio.h yet defines its own clrscr, Sleep, sleep, pause and random, and globals named fork, kill, y1, ERROR, Result, check and run."
ok-own-sort-and-swap:
  loses: []
  may_lose: []
  why: "Visual Studio: its own sort and swap and a global named shuffle, while INT_MAX and memcpy need headers; adding algorithm as well would break it."
ok-pasted-clear-screen:
  loses: []
  may_lose: []
  why: "The well-known pasted clearScreen over windows.h (screen buffer info, FillConsoleOutput), used only by main."
ok-void-main-returns:
  loses: []
  may_lose: []
  why: "void main(void) has bare returns, a void lambda with a bare return, an int lambda and braces in literals; a void helper below it also has a bare return."
ok-windows-min-max:
  loses: []
  may_lose: []
  why: "Relies on windows.h for its min and max macros (mixed types, no std), BOOL, TRUE and system."
cpp20-span:
  loses: []
  may_lose: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  why: "Right, with std::span parameters; the rubric does not say whether C++20 is offered: either all pass or all are skipped."
microsoft-extensions:
  loses: []
  may_lose: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value]
  why: "Right, but uses __int64, for each and scanf_s, which the list of forgiven things does not name: either all pass or all are skipped."
