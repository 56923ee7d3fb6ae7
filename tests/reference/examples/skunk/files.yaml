# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-beside-fragments:
  loses: []
  may_lose: []
  why: "VS Code folder: tempCodeRunnerFile.cpp holds a fragment, notes.cpp is all comment, and Untitled-1.cpp is empty; usleep and system(\"clear\")."
ok-beside-old-drafts:
  loses: []
  may_lose: []
  why: "assignment8_final.cpp is right; old/assignment8_draft.cpp is an earlier version with globals and no reset; a .bak and a ~ copy too."
ok-beside-other-homework:
  loses: []
  may_lose: []
  why: "The whole term's folder: assignment8.cpp beside the earlier dice game (assignment6.cpp, one main, other rules) and a temperature homework."
ok-beside-stale-copy:
  loses: []
  may_lose: []
  why: "main.cpp, turns.cpp and a header, with a dice test that has its own main and a stale 'turns - Copy.cpp' that defines the same functions identically."
ok-carriage-returns-only:
  loses: []
  may_lose: []
  why: "Carriage-return-only line ends in a .cpp.txt; random() and srandom(); other punctuation; typedef reference."
ok-console-colours:
  loses: []
  may_lose: []
  why: "UTF-16 with CRLF; Windows.h for colours, GetTickCount and Sleep; printf_s, _getch and void main."
ok-constant-named-size:
  loses: []
  may_lose: []
  why: "A global constant named size builds as C++14 but not C++17; the only file ends in .cpp.txt; never seeds."
ok-dev-cpp-project:
  loses: []
  may_lose: []
  why: "Dev-C++: gotoxy banner, colours by SetConsoleTextAttribute, BOOL with TRUE and FALSE, getch, Windows-1252, .dev and Makefile.win."
ok-header-in-other-case:
  loses: []
  may_lose: []
  why: "Three sources and a header; the header is Game.h but included as game.h, as Windows allows; stdafx.h; mixed encodings. Letter case rests on the rubric's 'any file name'."
ok-main-includes-cpp:
  loses: []
  may_lose: []
  why: "main.cpp includes functions.cpp below main; dice by rand() % 600 / 100."
ok-microsoft-functions:
  loses: []
  may_lose: []
  why: "Visual Studio: void main, printf_s, sprintf_s, _CRT_SECURE_NO_WARNINGS, #pragma warning, __int64, _getch, tchar.h."
ok-missing-headers-waits-for-enter:
  loses: []
  may_lose: []
  why: "Uses INT_MAX and sort with only <iostream>; prompts and calls cin.get() after every turn."
ok-own-random-function:
  loses: []
  may_lose: []
  why: "Dev-C++: a helper int random() wraps rand(). The clash is with glibc only; the rubric's list does not name it, so this label rests on its heading that files from other machines build and lose nothing."
ok-project-folder:
  loses: []
  may_lose: []
  why: "Odd file name in a subfolder beside pch.h, pch.cpp, project files, old binaries and a macOS ._ file; prototypes come from a header; recursive turn."
ok-visual-studio-solution:
  loses: []
  may_lose: []
  why: "Every forgiven thing together: UTF-16 source and headers, stdafx.cpp, targetver.h, _tmain, size, INT_MAX, sort, Sleep, pause, ._ file, old exe."
ok-windows-1252-conio:
  loses: []
  may_lose: []
  why: "Windows-1252 (byte 0x92 as the printed apostrophe) with CRLF; windows.h, conio.h, void main, cls, Sleep and getch; upper-case extension."
backslash-in-include:
  loses: [skunk]
  may_lose: []
  why: "Visual Studio: header in a subfolder included with a backslash path, _tmain, UTF-16 header; Curly's skunk leaves his total. The backslash rests on the rubric's 'any subfolder'."
global-named-index:
  loses: [no-globals]
  may_lose: []
  why: "Visual Studio: a mutable global int index, with string.h included. The clash is with glibc only; the rubric's list does not name it, so this label rests on its heading that files from other machines build and lose nothing."
