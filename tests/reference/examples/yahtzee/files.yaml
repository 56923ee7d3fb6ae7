# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-accented-names:
  loses: []
  may_lose: []
  why: "Windows-1252 with accented letters in identifiers, which Visual Studio accepts; void main."
ok-beside-drafts:
  loses: []
  may_lose: []
  why: "yahtzee.cpp is a two-function draft with all seven prototypes; yahtzee2.cpp is the only complete program; an editor backup and a broken draft lie beside it."
ok-beside-hidden-stale-copy:
  loses: []
  may_lose: []
  why: "Replit download: main.cpp needs climits; the hidden .ccls-cache holds a stale copy that builds as it stands and is wrong."
ok-clion-project:
  loses: []
  may_lose: []
  why: "CLion folder: a header and three sources, two static helpers of one name, sumOfValue and a global in main.cpp, and CMake's probe source with its own main."
ok-ends-in-backslash:
  loses: []
  may_lose: []
  why: "The file ends in ASCII art whose last comment line ends in backslash and newline, which swallows the next line appended."
ok-folders-named-cpp:
  loses: []
  may_lose: []
  why: "Xcode project named yahtzee.cpp, so two folders end in .cpp; __MACOSX twins; max_element and count without their header."
ok-header-reached-twice:
  loses: []
  may_lose: []
  why: "A UTF-16 header with pragma once and definitions is reached twice, once as ../common.h from a subfolder; void main."
ok-headers-named-like-system:
  loses: []
  may_lose: []
  why: "Its own headers are called strings.h and features.h; it builds with plain g++, but not if its folder goes on the system include path."
ok-include-folder:
  loses: []
  may_lose: []
  why: "Code::Blocks class layout: the header is found only through the project's include folder; the scorers' source is UTF-16."
ok-included-and-linked:
  loses: []
  may_lose: []
  why: "main.cpp includes kinds.cpp, while straights.cpp (UTF-16) and count.cpp must be linked: neither all sources nor one source builds."
ok-mixed-line-ends:
  loses: []
  may_lose: []
  why: "Windows-1252 smart quotes in comments and a string, a mixture of LF, CRLF and bare CR (which ends // comments), and a non-ASCII file name."
ok-no-extension:
  loses: []
  may_lose: []
  why: "The source has no extension and lies beside a.out; main is compiled out; contest macros and #pragma pack are left in force at the end."
ok-one-byte-characters:
  loses: []
  may_lose: []
  why: "Windows-1252 with conio.h: one-byte pips exactly fill char arrays, which overflow if the text is turned into UTF-8."
ok-only-a-header:
  loses: []
  may_lose: []
  why: "Only a header is handed in: no source file, no main, no final newline. Any file name, with or without main."
ok-own-conio:
  loses: []
  may_lose: []
  why: "Hands in its own conio.h, with a termios getch and a helper that a stand-in lacks; fiveOfAKind pauses through it."
ok-own-stdafx-in-other-case:
  loses: []
  may_lose: []
  why: "Includes StdAfx.h while the file is stdafx.h; that header holds iostream, algorithm, using namespace and NUM_DICE, so an empty stand-in will not do."
ok-source-for-each-function:
  loses: []
  may_lose: []
  why: "One source per scorer (.cpp, .cc, .CPP) in src/, each with its own static copies of the helpers and an unguarded header: fine apart, not as one unit."
ok-source-in-debug-folder:
  loses: []
  may_lose: []
  why: "The only source was saved in the Debug folder, next to the binary; stdafx.h, _tmain and a global size."
ok-three-encodings:
  loses: []
  may_lose: []
  why: "Three encodings: main in UTF-16 without a mark, the scorers in a big-endian UTF-16 header, helpers in a UTF-8 header with a mark."
ok-three-mains:
  loses: []
  may_lose: []
  why: "Scorers split over two sources with no main, shared by three programs (a game and two tests) that each have a main."
ok-uploaded-three-times:
  loses: []
  may_lose: []
  why: "One program uploaded three times (UTF-16 .cpp.cpp, 1252 copy, .cpp.txt), one name starting with a dash; void main and sort without its header."
ok-utf16-narrow-characters:
  loses: []
  may_lose: []
  why: "UTF-16 from Visual Studio, where a middle dot or a guillemet is one char: they fill char arrays and brace initialisers exactly."
ok-whole-course-folder:
  loses: []
  may_lose: []
  why: "Whole course folder: main.cpp is the skunk game, a lab does not compile, a .txt quotes the prototypes; the one Yahtzee program has #, brackets and an apostrophe in its name."
beside-tests-and-starter:
  loses: [small-straight]
  may_lose: []
  why: "smallStraight misses 3456; tests.cpp includes the program with main renamed, and the untouched starter with seven prototypes lies beside it."
