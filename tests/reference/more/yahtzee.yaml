# Model-written and model-labelled, from the rubric alone.
student001: {loses: [], why: 'Array-reference parameters, const and not, some through a typedef.'}
student002: {loses: [], why: 'Every scorer is a template, most needing a real array; deduced return types; a .cxx file.'}
student003: {loses: [], why: Nested namespaces brought in by using at file scope.}
student004: {loses: [], why: 'CLion folder: a header and three sources, two static helpers of one name, sumOfValue and a global in main.cpp, and CMake''s probe source with its own main.'}
student005: {loses: [], why: 'main.cpp includes functions.cpp, which does not compile alone.'}
student006: {loses: [], why: A global's constructor builds a table and prints before main; const short& results; main is a function-try-block.}
student007: {loses: [], why: Overloads and extra default arguments; the handout's call picks a right one each time.}
student008: {loses: [], why: 'Contest macros (N, T, dice, value, result, max, int as long long), long long results and signed main.'}
student009: {loses: [], why: 'Globals named read, write, open, close, dup, link, pipe, alarm, signal, dice and result; all state is reset on each call.'}
student010: {loses: [], why: 'Dev-C++ folder in Windows-1252; system, getch, cin.get and Sleep inside the scorers.'}
student011: {loses: [], why: 'Visual Studio solution, mostly UTF-16: its own stdafx.h holds NUM_DICE and pulls in targetver.h; _tmain; sort without its header; smallStraight changes the dice (a note).'}
student012: {loses: [], why: 'Xcode folder with ._ files; sort without its header; fiveOfAKind sleeps a second on every call, which takes no time.'}
student013: {loses: [], why: 'Scorers in a header take a class that converts from the array, and return double, an enum or unsigned.'}
student014: {loses: [], why: 'The scorers are global std::function objects and a function pointer; the handout''s calls compile and are right.'}
student015: {loses: [], why: 'Macros generate main and six extern C scorers, which print; a .CPP file.'}
student016: {loses: [], why: 'Chatbot C++17 with constexpr, nodiscard and emoji, in UTF-8 with a mark.'}
student017: {loses: [], why: 'A .cpp.txt with bare CR line ends, conio.h and void main above the scorers; a helper''s missing return is never used (a note).'}
student018: {loses: [], why: 'UTF-16 big-endian, an absent pch.h, Windows.h, void main, globals named size and data, and INT_MAX, memset and floor without headers.'}
student019: {loses: [], why: 'Reads a name before main and optional input inside the scorers, prints to both streams, and a helper calls main; the answers never depend on input.'}
student020: {loses: [], why: 'src and include folders; scorers in a namespace that main.cpp opens with using, so the handout''s calls compile there.'}
student021: {loses: [four-of-a-kind], why: fourOfAKind keeps a static tally between calls.}
student022: {loses: [full-house], why: 'fullHouse relies on a flag that only threeOfAKind sets, so in its own process it always gives 0.'}
student023: {loses: [small-straight, large-straight], why: 'The straights'' patterns are filled in only by main, so both always give 0 when called alone.'}
student024: {loses: [small-straight, sum-of-value], why: Prototypes are right but the definitions are smallStriaght and sumOfValues; UTF-16 with pch.h.}
student025: {loses: [small-straight, large-straight], why: Both straights call a helper that is declared and never defined; the file compiles and the other five are right.}
student026: {loses: [full-house, large-straight], why: fullHouse divides by zero on five alike (6 hands); largeStraight reads through a null pointer on every large straight (240).}
student027: {loses: [large-straight], why: largeStraight spins on 2 3 4 5 6 in any order (120 hands); it gives up after 60 s of CPU with a wrong 0.}
student028: {loses: [four-of-a-kind, sum-of-value], why: fourOfAKind throws on five sixes (1 hand); sumOfValue calls exit for the value 6.}
student029: {loses: [five-of-a-kind], why: 'Every function reads dice[5]; with zero padding only fiveOfAKind is wrong (6 hands).'}
student030: {loses: [large-straight], may_lose: [five-of-a-kind], why: 'largeStraight prints its score and returns nothing; fiveOfAKind falls off its end on zero hands, an undefined value that could be 0; the sort helper''s unused missing return is a note.'}
student031: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Syntax errors in main: the file does not compile, so all seven are skipped.'}
student032: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Chatbot prose and code fences pasted in: does not compile.'}
student033: {loses: [full-house, sum-of-value], why: 'fullHouse takes a vector and sumOfValue has its parameters swapped, so the handout''s calls find neither; the other five are right.'}
student034: {loses: [five-of-a-kind, large-straight], why: Chained == in fiveOfAKind; a precedence slip gives 40 to any hand with a 6.}
student035: {loses: [three-of-a-kind, sum-of-value], why: 'Uninitialised sums, which the non-zero fill makes wrong.'}
student036: {loses: [five-of-a-kind, sum-of-value], why: fiveOfAKind follows the handout's three-dice comment; sumOfValue ignores its parameter and asks the user.}
student037: {loses: [small-straight], why: 'smallStraight is commented out, with no prototype, while main calls it: missing even if main calls it, so it fails alone.'}
student038: {loses: [five-of-a-kind, full-house], why: fiveOfAKind is void and prints its score; fullHouse returns a sentence.}
student039: {loses: [full-house, small-straight], why: 'Chatbot, three files: any two faces make a full house (150 hands), and a large straight is refused as a small one (240).'}
student040: {loses: [four-of-a-kind, small-straight], why: fourOfAKind adds up a global array in place of its parameter; smallStraight fails an assert on four or five alike (156 hands).}
student041: {loses: [], why: 'Whole course folder: main.cpp is the skunk game, a lab does not compile, a .txt quotes the prototypes; the one Yahtzee program has #, brackets and an apostrophe in its name.'}
student042: {loses: [], why: yahtzee.cpp is a two-function draft with all seven prototypes; yahtzee2.cpp is the only complete program; an editor backup and a broken draft lie beside it.}
student043: {loses: [], why: 'Scorers split over two sources with no main, shared by three programs (a game and two tests) that each have a main.'}
student044: {loses: [], why: 'Only a header is handed in: no source file, no main, no final newline. Any file name, with or without main.'}
student045: {loses: [], why: 'Every call draws the dice with endl and logs to cerr: about 45 MB in all. Printing inside a function is accepted.'}
student046: {loses: [], why: 'Every scorer sleeps: sleep_for, sleep_until on two clocks, clock_nanosleep, usleep. Sleeping takes no time.'}
student047: {loses: [], why: Scorers wait for Enter with cin.ignore and getchar; fiveOfAKind spins on clock() for 50 ms on its six scoring hands.}
student048: {loses: [], why: 'Slow but right: a regex built on every call, and straights by trying every permutation. No call takes more than about a millisecond.'}
student049: {loses: [], why: 'Leaks up to 48 MB, uses delete for new[], and writes an unchecked debug file; every answer is right and sanitizers never decide.'}
student050: {loses: [], why: The points table is a global built by a constructor in a second source that holds no scorer; a global's destructor pauses.}
student051: {loses: [], why: The array converts to a home-made span (needs a real array) or a vector subclass; two results are a struct that converts to int.}
student052: {loses: [], why: 'Right answers as float, long double, unsigned short, size_t, int16_t, unsigned long long and double.'}
student053: {loses: [], why: The last line is a // comment that ends in a backslash with no newline; CRLF.}
student054: {loses: [], why: 'The file ends in ASCII art whose last comment line ends in backslash and newline, which swallows the next line appended.'}
student055: {loses: [], why: 'Windows-1252 smart quotes in comments and a string, a mixture of LF, CRLF and bare CR (which ends // comments), and a non-ASCII file name.'}
student056: {loses: [], why: 'Visual Studio: pragmas, console colours from Windows.h inside the scorers, _getch, and void main with a bare return.'}
student057: {loses: [], why: 'Relies on windows.h for its min and max macros (mixed types, no std), BOOL, TRUE and system.'}
student058: {loses: [], why: 'Dev-C++: its own gotoxy over COORD, Beep, SetConsoleTitle, getche and kbhit, all from the two forgiven headers.'}
student059: {loses: [], why: 'Code::Blocks class layout: the header is found only through the project''s include folder; the scorers'' source is UTF-16.'}
student060: {loses: [], why: 'Xcode: array, vector, unordered_map, algorithm and cmath all arrive through iostream alone; #pragma mark; const argv.'}
student061: {loses: [], why: 'A global size (clashes from C++17), INT_MIN and memset without headers, and a global count that would clash if algorithm were added as well.'}
student062: {loses: [], why: 'Includes conio.h yet defines its own clrscr, Sleep, sleep, pause and random, and globals named fork, kill, y1, ERROR, Result, check and run.'}
student063: {loses: [], why: 'Three encodings: main in UTF-16 without a mark, the scorers in a big-endian UTF-16 header, helpers in a UTF-8 header with a mark.'}
student064: {loses: [], why: 'Two helpers lack a return that nobody uses (a note), under a pasted optimize pragma that makes plain g++ 12 miscompile them; largeStraight throws and catches its own exception.'}
student065: {loses: [], why: 'Reads dice[-1] and dice[5], and writes dice[5]; with a fresh zero-padded array on each call every answer is right.'}
student066: {loses: [], why: 'The source has no extension and lies beside a.out; main is compiled out; contest macros and #pragma pack are left in force at the end.'}
student067: {loses: [], may_lose: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Right, but uses __int64, for each and scanf_s, which the list of forgiven things does not name: either all pass or all are skipped.'}
student068: {loses: [], may_lose: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Right, with std::span parameters; the rubric does not say whether C++20 is offered: either all pass or all are skipped.'}
student069: {loses: [full-house, sum-of-value], why: 'fullHouse and sumOfValue are neither declared nor written; main calls them in assert, auto, max, switch, to_string and with ::. They fail alone.'}
student070: {loses: [large-straight], why: 'largeStraight has only a prototype, and main calls it through a global table of function pointers.'}
student071: {loses: [four-of-a-kind, small-straight], why: 'Near misses fourOfaKind (main and a printing helper call the right, undeclared name) and small_straight; UTF-16, stdafx.h, void main.'}
student072: {loses: [three-of-a-kind, sum-of-value], why: 'The prototypes are the handout''s, but threeOfAKind is defined with an extra parameter and sumOfValue on a vector, so both called functions have no body.'}
student073: {loses: [full-house], why: 'helpers.cpp was not handed in: main needs a function and a variable from it, and fullHouse needs sortDice two calls down. The file compiles; the other six are right.'}
student074: {loses: [small-straight, large-straight], why: 'smallStraight takes a struct with an explicit constructor and largeStraight a std::array: the handout''s call compiles against neither.'}
student075: {loses: [four-of-a-kind, five-of-a-kind], why: 'fourOfAKind returns a double that is 0.5 too high (right only if truncated); fiveOfAKind returns 50 as a bool, so 1.'}
student076: {loses: [large-straight, sum-of-value], why: 'largeStraight returns a string (words, or a null pointer that throws); sumOfValue is void and delivers through a third parameter.'}
student077: {loses: [large-straight], why: 'largeStraight recurses a million deep on 2 3 4 5 6 (120 hands): it overflows the stack, or else returns a wrong 0.'}
student078: {loses: [three-of-a-kind, full-house], why: threeOfAKind throws out_of_range on most hands with a 6 (far more than 20); fullHouse throws a const char * on six hands whose answer is 0.}
student079: {loses: [large-straight], why: 'An off-by-one sort swaps the padding zero into the hand, which breaks largeStraight; sumOfValue uses it too but also reads dice[5], so it is right.'}
student080: {loses: [full-house], why: fullHouse prints its score and never returns one; note's missing return is unused; smallStraight draws the warning but always returns.}
student081: {loses: [small-straight], why: 'A comment''s trailing backslash (before CRLF) swallows a line, so smallStraight always gives 30; the file also ends in two backslashes.'}
student082: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Smart quotes round a string in main, not in a comment: it compiles nowhere, so all seven are skipped.'}
student083: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'The pasted output''s comment is never closed, so the file does not compile (though text appended with a comment in it would close it).'}
student084: {loses: [full-house], why: 'fullHouse prompts until it reads y: at end of input it floods (it gives up and exits after two million prompts). The three functions after it are right.'}
student085: {loses: [five-of-a-kind], why: 'fiveOfAKind gives 100 from its second hit on; the joker rule in two others depends on its flag, which is never set in their own processes.'}
student086: {loses: [five-of-a-kind, sum-of-value], why: 'One call each ends the process with status 0: fiveOfAKind on the very last hand, sumOfValue on the very first call.'}
student087: {loses: [four-of-a-kind, five-of-a-kind], why: 'Scorers in a header shared by two mains, beside the skunk game; fourOfAKind is inside #if 0 and fiveOfAKind follows the handout''s slip.'}
student088: {loses: [three-of-a-kind, sum-of-value], why: 'threeOfAKind re-rolls the hand and sumOfValue takes sizeof a pointer; a .cpp.txt with a mark, bare CR ends and sort without its header.'}
student089: {loses: [small-straight, large-straight], why: 'smallStraight exists only as a static member, which the handout''s call cannot reach; the large straight is a lambda of another name inside main.'}
student090: {loses: [small-straight], why: 'smallStraight misses 3456; tests.cpp includes the program with main renamed, and the untouched starter with seven prototypes lies beside it.'}
student091: {loses: [], why: 'VS2010, C style: printf, getchar, _tprintf and _T come only from the wizard''s stdafx.h (stdio.h, tchar.h), which is not handed in.'}
student092: {loses: [], why: 'Includes StdAfx.h while the file is stdafx.h; that header holds iostream, algorithm, using namespace and NUM_DICE, so an empty stand-in will not do.'}
student093: {loses: [], why: 'void _tmain with a bare early return, above the scorers; UTF-16; sort without its header.'}
student094: {loses: [], why: 'void main has a prototype, and its definition is split over lines by a comment; mainMenu and a string also match ''void main''.'}
student095: {loses: [], why: 'Xcode: sort without its header, and a global named sample, which clashes only once algorithm is added and only from C++17 on.'}
student096: {loses: [], why: 'Globals byte (a typedef), data and empty all clash from C++17 on; memset without its header; conio.h.'}
student097: {loses: [], why: 'Needs algorithm and climits, but has globals named set, list, map and stack that clash if every header is added.'}
student098: {loses: [], why: 'Xcode, no using namespace: std::bitset, std::count, std::function, std::unique_ptr and std::ostream_iterator all arrive through libc++''s iostream.'}
student099: {loses: [], why: 'Visual Studio: numeric_limits, DBL_MAX, UCHAR_MAX, sqrt, pow and strlen without their headers; cin.get in a scorer.'}
student100: {loses: [], why: 'Defines NOMINMAX before Windows.h and uses std::max and numeric_limits max; DWORD, GetTickCount, ZeroMemory, UINT.'}
student101: {loses: [], why: 'Dev-C++: includes windows.h and defines its own min and max functions, legal under MinGW, whose library turns the macros off.'}
student102: {loses: [], why: 'The well-known pasted clearScreen over windows.h (screen buffer info, FillConsoleOutput), used only by main.'}
student103: {loses: [], why: 'windows.h for SetConsoleOutputCP(CP_UTF8), MessageBox with TEXT, and a hidden cursor, all in main; UTF-8 with a mark.'}
student104: {loses: [], why: 'Dev-C++ project: main with no return type; conio.h, process.h, direct.h, io.h and dos.h pasted in; Makefile.win and a _private.h beside it.'}
student105: {loses: [], why: 'VS2019 solution: pch.h includes framework.h, which includes windows.h; a Hello World project, UTF-16 logs and .vs lie beside it; INT_MAX.'}
student106: {loses: [], why: 'Three sources, a different mend in each: void main; sort without its header; a file-level size beside a file-level tally called sample.'}
student107: {loses: [], why: 'A UTF-16 header with pragma once and definitions is reached twice, once as ../common.h from a subfolder; void main.'}
student108: {loses: [], why: 'Visual Studio''s headers spelt loosely: ''# include'' with no space before a tab-indented Windows.H, <stdafx.h> in angle brackets, "conio.h" in quotes.'}
student109: {loses: [], why: 'Windows-1252 with conio.h: one-byte pips exactly fill char arrays, which overflow if the text is turned into UTF-8.'}
student110: {loses: [], why: 'UTF-16 from Visual Studio, where a middle dot or a guillemet is one char: they fill char arrays and brace initialisers exactly.'}
student111: {loses: [], why: 'Windows-1252 with accented letters in identifiers, which Visual Studio accepts; void main.'}
student112: {loses: [], why: 'Xcode project named yahtzee.cpp, so two folders end in .cpp; __MACOSX twins; max_element and count without their header.'}
student113: {loses: [], why: 'The only source was saved in the Debug folder, next to the binary; stdafx.h, _tmain and a global size.'}
student114: {loses: [], why: 'Replit download: main.cpp needs climits; the hidden .ccls-cache holds a stale copy that builds as it stands and is wrong.'}
student115: {loses: [], why: 'VS Code with MinGW: the real file needs windows.h and C++14; .history holds wrong drafts that build cleanly, and tempCodeRunnerFile.cpp is a fragment.'}
student116: {loses: [], why: 'One program uploaded three times (UTF-16 .cpp.cpp, 1252 copy, .cpp.txt), one name starting with a dash; void main and sort without its header.'}
student117: {loses: [], why: 'Visual Studio: its own sort and swap and a global named shuffle, while INT_MAX and memcpy need headers; adding algorithm as well would break it.'}
student118: {loses: [], why: 'Includes and void main sit under ifdef _WIN32 and ifdef _MSC_VER with portable branches, but sort has no header and size is a global; a pause macro runs in a scorer.'}
student119: {loses: [], why: Scorers in a UTF-16 functions.cpp that main.cpp includes; the size clash and the missing algorithm are in the included file; system(cls) and _getch in a scorer.}
student120: {loses: [], why: 'Everything at once in a deep .CPP.TXT: UTF-16, stdafx.h, tchar.h, windows.h, conio.h, void _tmain, size, sort, INT_MAX, and pasted output with no final newline.'}
student121: {loses: [four-of-a-kind], why: 'fourOfAKind is neither declared nor written though main calls it; with stdafx.h, void _tmain, a global size, and sort and INT_MAX without headers.'}
student122: {loses: [five-of-a-kind, large-straight], why: 'Near misses fiveOfKind and LargeStraight, which main calls by those names; Xcode, sort without its header, a global named data.'}
student123: {loses: [small-straight, large-straight], why: 'largeStraight is declared in a UTF-16 header and never defined; smallStraight calls it first on every hand, so both fail; void main in another source.'}
student124: {loses: [sum-of-value], why: 'sumOfValue divides by the number of matches, so it crashes whenever there is none; windows.h, void main, INT_MAX.'}
student125: {loses: [full-house], why: 'fullHouse never advances on five alike and spins (it gives up after 40 s of CPU with a wrong 25); UTF-16, conio.h, size, sort without its header.'}
student126: {loses: [three-of-a-kind, four-of-a-kind, sum-of-value], why: 'threeOfAKind, fourOfAKind and sumOfValue take a required size argument and main passes it; the global size also clashes from C++17; void main.'}
student127: {loses: [five-of-a-kind, full-house], why: 'Xcode: fiveOfAKind takes five ints and fullHouse takes nothing and reads a global; main calls each its own way; sort without its header.'}
student128: {loses: [five-of-a-kind], why: 'fiveOfAKind celebrates, pauses and calls exit(0) on its six scoring hands; Dev-C++ with windows.h, conio.h and process.h.'}
student129: {loses: [full-house, small-straight], why: 'fullHouse and smallStraight are global ints that main fills from checkFullHouse and checkSmall, so those two functions are missing; _tmain, INT_MAX.'}
student130: {loses: [full-house], why: 'The real file (void main, conio.h) accepts five alike as a full house; notes.txt quotes a right fullHouse and the handout''s prototypes, and old binaries lie beside it.'}
student131: {loses: [four-of-a-kind, small-straight, sum-of-value], why: 'smallStraight is defined as smallstraight under a right prototype, fourOfAKind throws from vector::at on any 6, and sumOfValue is missing while main calls it; pch.h, void main.'}
student132: {loses: [three-of-a-kind, large-straight, sum-of-value], why: 'largeStraight is void with a reference result and sumOfValue takes only the dice, as main calls them; threeOfAKind needs exactly three; Windows-1252 .cpp.txt, windows.h, size.'}
student133: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Behind UTF-16, stdafx.h, void main and a missing algorithm, one semicolon is missing in largeStraight. It compiles nowhere, so all seven are skipped.'}
student134: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'sumOfValue loops to size, which is declared only inside main: the error looks like the C++17 clash and is not. It compiles nowhere, so all seven are skipped.'}
student135: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'howMany is passed dice[0] in place of the array, an error that only -fpermissive lets by; conio.h, void main. It compiles nowhere, so all seven are skipped.'}
student136: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'All seven are written, but below main with no prototypes: they are not missing, they are used before declaration. It compiles nowhere, so all seven are skipped.'}
student137: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'All seven are right, but main has a typo, showdice, which is no graded function; windows.h. It compiles nowhere, so all seven are skipped.'}
student138: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'A global count with algorithm included and using namespace std is ambiguous in every standard. It compiles nowhere, so all seven are skipped.'}
student139: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Its own dice.h, with NUM_DICE and the starter functions, was not handed in; that is not one of Visual Studio''s headers. It compiles nowhere, so all seven are skipped.'}
student140: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'There is no using namespace std, yet cout and sort are unqualified: no header mends that; void main. It compiles nowhere, so all seven are skipped.'}
student141: {loses: [], why: 'Each scorer has an extra parameter whose default is only in the header, which main.cpp includes and score.cpp does not; the handout''s call compiles.'}
student142: {loses: [], why: 'Scorers are defined as game::name in a second source (sort without its header); main.cpp has using namespace game and makes the handout''s calls.'}
student143: {loses: [], why: 'Templates, array references, an overload on vector, a trailing return type and const int &value: the handout''s call compiles against each.'}
student144: {loses: [], why: fiveOfAKind is a file-scope function pointer and largeStraight a file-scope lambda; the handout's call compiles against both and is right.}
student145: {loses: [], why: 'Global variables named open, dup, close, write, read and wait: legal here, but they take the place of the C library''s functions at link time.'}
student146: {loses: [], why: 'Its own headers are called strings.h and features.h; it builds with plain g++, but not if its folder goes on the system include path.'}
student147: {loses: [], why: 'Contest template: #define int long long and signed main. The handout''s call, written in this file, compiles and every answer is right.'}
student148: {loses: [], why: 'A .C file in a subfolder with bare CR ends: no main, no starter functions, no NUM_DICE, no using namespace; std::sort and INT_MAX without headers.'}
student149: {loses: [], why: 'Four scorers overwrite the dice (cross out, zero, subtract, re-roll afterwards) and return the right score: changing the values is a note.'}
student150: {loses: [], why: 'Scorers print digits with no newline, NULs, escapes, wide text and non-UTF-8 bytes, change cout''s state and reopen stdout. Printing is accepted.'}
student151: {loses: [], why: 'Needs C++17 (optional) and also the mends for pch.h, void main, sort and INT_MAX, so falling back to C++14 breaks it.'}
student152: {loses: [], why: 'Old textbook C++: a global size (C++17 clash) with throw(int), register and random_shuffle, sort without its header, conio.h, Windows-1252.'}
student153: {loses: [], why: 'One source per scorer (.cpp, .cc, .CPP) in src/, each with its own static copies of the helpers and an unguarded header: fine apart, not as one unit.'}
student154: {loses: [], why: 'main.cpp includes kinds.cpp, while straights.cpp (UTF-16) and count.cpp must be linked: neither all sources nor one source builds.'}
student155: {loses: [], why: 'Hands in its own conio.h, with a termios getch and a helper that a stand-in lacks; fiveOfAKind pauses through it.'}
student156: {loses: [], why: 'Big-endian UTF-16; scorers call Sleep, system(pause), system(cls), _getch and cin.get on every hand (46,656 times in sumOfValue).'}
student157: {loses: [], why: 'void main(void) has bare returns, a void lambda with a bare return, an int lambda and braces in literals; a void helper below it also has a bare return.'}
student158: {loses: [], why: 'Unused missing returns in two helpers, a harmless read of dice[5], a correct static memo, and main with no type or return: notes only.'}
student159: {loses: [], why: 'Wrong decoys (a near-miss first try, #if 0, a comment, struct members) sit above seven right functions; main aborts on a wrong assert, and is not graded.'}
student160: {loses: [], why: 'The VS2017 wizard''s full set in UTF-16 (stdafx.h, targetver.h, SDKDDKVer.h, stdafx.cpp), sort without its header; a same-named skunk source has its own sumOfValue.'}
student161: {loses: [], why: 'A Windows-1252 .cpp.txt with % in its name; vector, sort, unique, count, strstr and sqrt have no headers; a global data clashes from C++17.'}
student162: {loses: [], why: 'Scorers in an unnamed namespace, extern C, static, and one renamed by a #define; main is a function try block. Every handout call compiles.'}
student163: {loses: [], why: Bodies are in a UTF-16 .inl included by an .hpp with a mark; they take a class the array converts to; INT_MAX without its header; void main in a .cxx.}
student164: {loses: [three-of-a-kind, sum-of-value], why: 'Uninitialised counts in threeOfAKind and sum in sumOfValue give wrong answers under the non-zero fill, in a build that also needs void main and sort mended.'}
student165: {loses: [four-of-a-kind, full-house], why: 'fourOfAKind relies on the tally threeOfAKind left, and fullHouse never clears it; fiveOfAKind clears afterwards, which is right in its own process.'}
student166: {loses: [five-of-a-kind, small-straight], why: 'Three read past the array: the padding zero makes 0123 a small straight and spoils fiveOfAKind, but adds nothing to fourOfAKind''s sum.'}
student167: {loses: [full-house], why: 'fullHouse is commented out in score.cpp and absent from the header, but the UTF-16 void main calls it; score.cpp needs C++14 and algorithm.'}
student168: {loses: [small-straight, large-straight], why: 'All prototypes are static; smallStraight is called by main and never defined, and largeStraight has an empty body.'}
student169: {loses: [five-of-a-kind, small-straight, sum-of-value], why: 'sumOfValue has its parameters swapped, smallStraight refuses large straights, and fiveOfAKind follows the handout''s slip.'}
student170: {loses: [four-of-a-kind, full-house], why: 'fullHouse asserts on six hands whose answer is 0, fourOfAKind exits on 66666 only; largeStraight''s assert always holds.'}
student171: {loses: [three-of-a-kind], why: 'threeOfAKind, the first function, spins when no three match (it exits by itself after 30 s of CPU); smallStraight only sleeps.'}
student172: {loses: [three-of-a-kind, five-of-a-kind, sum-of-value], why: 'rollDice sorts, and threeOfAKind and fiveOfAKind assume it; two others sort for themselves. sumOfValue asks for the value and ignores its argument.'}
student173: {loses: [full-house, small-straight], why: Near misses full_house (main calls the undeclared fullHouse three ways) and smallStraigth (passed as a pointer). The other five are right.}
student174: {loses: [five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'Only the first two are written; main calls all seven, five with no declaration. A notes file lists their prototypes.'}
student175: {loses: [four-of-a-kind, full-house], why: 'fullHouse takes any triple (>= 2 matches the triple itself) and fourOfAKind sums only four dice; a stale .o, .gch and .bak lie beside the program.'}
student176: {loses: [full-house, small-straight], why: fullHouse follows a null pointer on a triple with no pair; smallStraight is void and prints the right score in place of returning it; void _tmain.}
student177: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: All seven definitions are inside one block comment; the prototypes and main's calls remain. All are missing.}
student178: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: Program output is pasted after the last brace with no comment marks. It compiles nowhere.}
student179: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'The last function''s closing brace is missing, at the very end of the file where a driver would be appended. It compiles nowhere.'}
student180: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'fullHouse is defined twice (the stub was left in), behind UTF-16, stdafx.h and void main. It compiles nowhere.'}
student181: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'All seven are right, but main misspells one call as fullhouse; no graded function is missing. It compiles nowhere.'}
student182: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'sumOfValue is right and present, but main calls it with one argument. It compiles nowhere, and a catch-all overload must not hide that.'}
student183: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'largeStraight is missing while main calls it, which alone is forgiven, but smallStraight also uses an undeclared variable. It compiles nowhere.'}
student184: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'fourOfAKind adds to a const, behind windows.h, void main and INT_MAX. One function''s compile error skips all seven.'}
student185: {loses: [three-of-a-kind, four-of-a-kind, five-of-a-kind, full-house, small-straight, large-straight, sum-of-value], why: 'main.cpp and the header compile, but score.cpp, which holds all seven, lacks a semicolon. All seven are skipped.'}
