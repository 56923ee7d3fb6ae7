# Model-written and model-labelled, from the rubric alone.
student001: {loses: [], why: State machine; each die is 6 - rand() % 6.}
student002: {loses: [], why: 'Chatbot style: ANSI colours inside event lines, emoji, lambdas, mt19937 from a seed_seq.'}
student003: {loses: [], why: C style with padded printf; one rand() % 36 gives both dice; unnamed default argument.}
student004: {loses: [], why: Virtual classes in include/ and src/; dice by rand() / (RAND_MAX / 6 + 1).}
student005: {loses: [], why: Each die is the front of six shuffled faces; references only through an alias; total before the win line.}
student006: {loses: [], why: 'No loops: mutual recursion ending in exit(0); dice by rand() / 7 % 6.'}
student007: {loses: [], why: 'Round banners, a scoreboard table, final standings, and a pause prompt that shares a line with the next banner.'}
student008: {loses: [], why: 'ASCII-art dice before each roll line, decorated lines; dice by scaling.'}
student009: {loses: [], why: 'UTF-16 big-endian, CRLF, pch.h, Windows.h, conio.h, void main, Sleep, _getch, INT_MAX, a bell after SKUNK.'}
student010: {loses: [], why: Carriage-return-only line ends in a .cpp.txt; random() and srandom(); other punctuation; typedef reference.}
student011: {loses: [], why: Dice straight from a static local random_device by remainder; trailing return types and optional.}
student012: {loses: [], why: Simulates the whole game and then prints it; mt19937_64 with uniform_real_distribution.}
student013: {loses: [], why: Function templates declared above main and defined below; minstd_rand with discrete_distribution.}
student014: {loses: [], why: 'Each die is made of three rand() % 2 coin flips, with rejection.'}
student015: {loses: [], why: 'Capitals, goto, a rules banner with names and numbers, dice sorted high first, dot leader in the total line, exit status 1.'}
student016: {loses: [], why: Each die has its own queue of 50 draws made ahead.}
student017: {loses: [], why: Typewriter output with sleep_for on each character; two draws thrown away per die; extra words before the roll.}
student018: {loses: [], why: main.cpp includes functions.cpp below main; dice by rand() % 600 / 100.}
student019: {loses: [], why: Windows-1252 with an acute accent as apostrophe and inverted marks; rand() % 10 with rejection; a play-again prompt that ends at end of input.}
student020: {loses: [], why: Exceptions end turns and the game; function-try-block main; friend operator defined below main; default argument on a constructor.}
student021: {loses: [], why: Contest style with bits/stdc++.h; random taunts take extra draws from the dice engine.}
student022: {loses: [], why: 'drand48 dice, raw-string banner in an unassigned const char *, progress bar on the total line, one-line scoreboard.'}
student023: {loses: [turn-order], why: 'The first player is drawn at random, so Larry does not always start.'}
student024: {loses: [turn-order], why: A continue after Curly's skunk skips Moe's turn; ranlux24 dice.}
student025: {loses: [larry], why: Larry rolls again after doubles; one draw for both dice.}
student026: {loses: [curly], why: 'Curly''s test for 100 counts the latest roll twice, so he stops early just short of 100.'}
student027: {loses: [curly], why: Curly holds once two rolls are worth 20 or more.}
student028: {loses: [curly-stops-at-100], why: 'After Curly''s second roll the test forgets the first roll, so he can take a third at or past 100.'}
student029: {loses: [curly-stops-at-100], why: Curly alone rolls on at exactly 100; a turn ending on exactly 100 does win.}
student030: {loses: [moe], why: 'Moe''s rolls go in an array of 20, so he banks short of 100 after 20 low rolls; he can need 25.'}
student031: {loses: [moe], why: 'Moe alone rolls on at exactly 100, which does win for the others; knuth_b, one draw for both, three files.'}
student032: {loses: [dice], why: The second die shows only 1 to 5.}
student033: {loses: [dice], why: Curly's third roll draws the first die twice and keeps the second die from his second roll.}
student034: {loses: [scoring], why: A typo in a lookup table makes 6 and 5 worth 12 (5 and 6 is right); dice by (rand() >> 4) % 6.}
student035: {loses: [scoring], why: Curly's three-roll turn adds his second roll twice in place of the third.}
student036: {loses: [single-one], why: 'Moe''s copy tests the first die twice, so a 1 on the second die alone scores and he rolls on; dice through bind.'}
student037: {loses: [single-one], why: A single 1 on Curly's third roll banks his first two rolls; one draw for both dice.}
student038: {loses: [skunk], why: A skunk on Curly's second roll alone leaves his total; dice by rand() & 7 with rejection.}
student039: {loses: [skunk], why: Moe's skunk wipes Curly's total; UTF-16 with stdafx.h and a pause.}
student040: {loses: [skunk], why: Moe rolls on after a skunk; colour codes; dice by generate_canonical.}
student041: {loses: [winning], why: 'Larry alone needs more than 100, so play goes on after he ends on exactly 100.'}
student042: {loses: [winning], why: 'When Larry wins, the win line gives Curly''s total; dice by rejection and division.'}
student043: {loses: [format], why: No win line when Moe wins; the game does stop there.}
student044: {loses: [format], why: The total line comes before the turn-points line.}
student045: {loses: [four-functions], may_lose: [prototypes], why: Three functions are defined; a macro and a prototype that is never defined do not count (the rubric is silent on such a prototype).}
student046: {loses: [reference-parameter], why: Only an array parameter; references appear only as locals and in a comment.}
student047: {loses: [default-argument], why: 'Overloads and default member values, but no default argument.'}
student048: {loses: [prototypes], why: d6 is defined below main but never declared above it.}
student049: {loses: [no-globals], why: A mutable engine in an unnamed namespace.}
student050: {loses: [no-globals], why: A mutable static data member.}
student051: {loses: [format, curly], why: 'Other words throughout, and Curly rolls only twice.'}
student052: {loses: [format, skunk], why: 'Other words throughout, and the skunk resets a copy so the total stays; a new engine for every die.'}
student053: {loses: [format, curly-stops-at-100], why: 'Other words throughout, and Curly takes all three rolls even at or past 100.'}
student054: {loses: [moe, no-globals], why: Moe also stops when Curly's total plus his turn points reach 100; the file-scope WINNING_SCORE is not const.}
student055: {loses: [dice, prototypes], why: Rounding gives faces 1 to 7; every function is defined above main.}
student056: {loses: [larry, reference-parameter], why: A missing break gives Larry three rolls; pointers in place of references.}
student057: {loses: [single-one, winning], why: A roll with one 1 is shown as its sum (the turn is still 0); the win line always says 100.}
student058: {loses: [turn-order, default-argument], why: 'A map sorts the players into Curly, Larry, Moe; no default argument.'}
student059: {loses: [scoring, four-functions], why: 'Each roll line shows the running sum of the turn, not the roll''s own; only three functions.'}
student060: {loses: [format, moe], why: 'Other words throughout, and Moe banks once his turn is worth 50.'}
student061: {loses: [], why: 'Own LCG seeded from time(0), in a static local.'}
student062: {loses: [], why: 'Own xorshift seeded from the chrono clock; printf, puts and cout share lines; a correct total before the win line.'}
student063: {loses: [], why: Third card of a random_shuffle; scoreboard with "more to win"; a prompt naming the player shares the turn line.}
student064: {loses: [], why: 'wcout and wstring throughout; each die is the sum of two draws modulo 6, which is fair.'}
student065: {loses: [], why: rand_r dice; debugging chatter on cerr that is not a game event.}
student066: {loses: [], why: Three non-void functions have no return; nobody uses the values.}
student067: {loses: [], why: An uninitialised counter that never reaches the output; pauses by a short busy-wait on clock().}
student068: {loses: [], why: 'Every forgiven thing together: UTF-16 source and headers, stdafx.cpp, targetver.h, _tmain, size, INT_MAX, sort, Sleep, pause, ._ file, old exe.'}
student069: {loses: [], why: 'A new constant-seeded mt19937 for every die: the rubric ignores constant seeds and reseeding.'}
student070: {loses: [], why: 'Prototypes in namespaces, defined with qualified names and other spellings; a local that shadows a file-scope const char * is assigned, the global never is.'}
student071: {loses: [], why: 'File-scope const function pointers, a const lambda object, extern const and an enum: none is a mutable global.'}
student072: {loses: [], why: 'Prototypes in a guarded header; the only default argument is in the #else of an #if 0; globals only under #if 0.'}
student073: {loses: [], why: 'Exactly four functions: main, a constructor, operator() and operator<<; static const members.'}
student074: {loses: [], why: A rules banner full of event words and numbers; a prompt with a digit shares each roll line; final totals.}
student075: {loses: [], why: 'Remarks that are not events: "no skunk" follows a single 1, and a taunt names other players; float distribution by remainder.'}
student076: {loses: [], why: 'Brackets, dashes that are not minus signs, a backtick apostrophe, totals padded with zeros (008).'}
student077: {loses: [], why: No spaces around the inserted names and numbers (Curlywon the game with104points); spacing is ignored.}
student078: {loses: [], why: The only reference parameter is a reference to an array; the default argument has braces.}
student079: {loses: [], why: 5000 dice are drawn ahead and used from the back.}
student080: {loses: [], why: The reference parameter and default argument are only on a function that is never called.}
student081: {loses: [], why: 'Aborts on out_of_range in the standings, after a complete game: a non-zero exit is a note.'}
student082: {loses: [], why: The closing pause waits for a newline and spins at end of input; a pause after a complete game is a note.}
student083: {loses: [], why: Reference through an alias template; two prototypes in one declaration; unsigned versus uint; a FOREVER macro.}
student084: {loses: [], why: 'Each die is std::sample of one face (needs C++17).'}
student085: {loses: [], why: Three files in two encodings; the definitions are in a Windows-1252 .cpp.txt with curly apostrophes.}
student086: {loses: [curly-stops-at-100], why: Own LCG; Curly rolls on only when exactly 100 comes on his second roll.}
student087: {loses: [moe], why: Own xorshift from chrono; Moe stops short at exactly 99 and banks it.}
student088: {loses: [winning], why: 'Exactly 100 does not win, and rolling on at exactly 100 is the same mistake; random_shuffle dice.'}
student089: {loses: [moe], why: Moe is capped at 24 rolls; he can need 25.}
student090: {loses: [scoring], why: 'Larry''s turn points are uninitialised, so with a non-zero fill his good turns are worth garbage.'}
student091: {loses: [single-one], why: An uninitialised flag (non-zero fill) makes Curly's single 1 wipe his total.}
student092: {undefined: true, loses: [winning], may_lose: [format], why: 'A missing return whose value is used: the win line gives garbage for the total (undefined, so format is open).'}
student093: {loses: [moe], may_lose: [winning, format], why: Aborts on Moe's sixteenth good roll; the rubric does not say whether a crash also costs the unfinished lines.}
student094: {loses: [winning], why: 'Only exactly 100 wins, so games run on long past 100; nothing later in such a game is judged.'}
student095: {loses: [skunk], why: Larry's skunk turn is shown as -1 points (the sentinel leaks); his total does become 0.}
student096: {loses: [skunk], why: 'Two 1s are shown as 0, not SKUNK, though the total is reset.'}
student097: {loses: [single-one], why: Prompts and a scoreboard; a single 1 on the second die of a third roll wipes the total.}
student098: {loses: [skunk], why: 'A skunk negates the total: the minus sign belongs to its number.'}
student099: {loses: [dice, single-one, skunk, curly-stops-at-100], may_lose: [turn-order], why: 'Faces 2 to 6 only. No 1 comes up and Moe always wins his first turn, so three rules are unobservable; the wrap back to Larry is never seen.'}
student100: {loses: [dice], why: Faces 0 to 5; everything follows from the printed dice.}
student101: {loses: [dice, single-one], why: 'The second die copies the first, so a single 1 is unobservable.'}
student102: {loses: [dice, skunk], why: 'Both dice come from one shuffle, so doubles never come up and the skunk is unobservable.'}
student103: {loses: [dice], why: 'Each roll''s first die is the previous roll''s second die: not fresh.'}
student104: {loses: [winning], why: 'The round is finished after the win line, so others play on after Larry or Curly wins.'}
student105: {loses: [winning], why: A turn ending on 99 wins; the stopping rules use 100; rand_r dice.}
student106: {loses: [skunk], why: 'UTF-16 Visual Studio project; Curly''s skunk also wipes Larry, which shows only on Larry''s next turn.'}
student107: {loses: [single-one], why: 'Larry rolls on after a single 1 while he has no points: single-one, not larry.'}
student108: {loses: [scoring], why: Curly's turn points are static and carry over; his early stops come from that same cause.}
student109: {loses: [single-one], why: 'Wide output; Curly banks roll by roll, so after a single 1 the turn shows 0 but the total has grown.'}
student110: {loses: [format], why: Own LCG; the turn-points line is missing only after Moe's skunk.}
student111: {loses: [turn-order], why: Moe's turn is skipped while Curly has 95 to 99.}
student112: {loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format], why: 'main declares playGame in place of calling it, so nothing is printed; structure only.'}
student113: {loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format], why: Calls rand but plays one fixed game whatever the dice; structure only.}
student114: {loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format], why: 'The semicolon after the struct is missing; it does not compile, and all five structure checks hold.'}
student115: {loses: [prototypes], why: 'Two prototypes are inside main, not above it.'}
student116: {loses: [prototypes], why: An overload of rollDie is defined below main but never declared above it.}
student117: {loses: [no-globals], why: 'A file-scope array of non-const function pointers, which looks like a prototype.'}
student118: {loses: [no-globals], why: A global below main written int rollsMade(NONE); which parses like a prototype.}
student119: {loses: [reference-parameter], why: 'References only as a return type, a lambda parameter and a catch parameter.'}
student120: {loses: [four-functions, reference-parameter, default-argument, prototypes, no-globals], why: 'Only main and lambdas: lambdas count for nothing, and prototypes and no-globals need another function.'}
student121: {loses: [format, curly-stops-at-100], why: 'Other words (Roll 2: 3 + 4 = 7), own LCG, and Curly alone rolls on at exactly 100.'}
student122: {loses: [format, skunk], why: 'No turn-points lines at all, and Larry''s skunk leaves his total.'}
student123: {loses: [format, moe], why: 'No win line (the game does stop), and Moe rolls on at exactly 100.'}
student124: {loses: [format, curly], why: 'No total lines, and Curly rolls four times.'}
student125: {loses: [no-globals, curly], why: UTF-16 Visual Studio project; a file-scope const char * is assigned; double sixes give Curly a fourth roll.}
student126: {loses: [turn-order, larry, curly, curly-stops-at-100, moe, dice, scoring, single-one, skunk, winning, format, no-globals], why: 'A missing semicolon stops the build, and a global array hangs off the struct definition.'}
student127: {loses: [dice, winning], why: 'discrete_distribution lacks a weight for 6; when Moe wins, the line names Curly.'}
student128: {loses: [scoring, default-argument], why: Own xorshift with prompts and a scoreboard; a tenth good roll earns 5 extra; the default argument is commented out.}
student129: {loses: [format, single-one], why: 'Other words, a scoreboard and prompts; Curly rolls on after a single 1.'}
student130: {loses: [larry, prototypes], why: Larry takes a second roll when the first leaves him on 90 to 99; a template is declared but also defined above main; random_shuffle dice.}
student131: {loses: [format, curly], why: Moe's copy has no 'its your turn' line (his rolls follow Curly's total); Curly rolls only twice.}
student132: {loses: [format, skunk], why: Larry never gets a turn-points line; Curly's skunk leaves his total.}
student133: {loses: [format, moe], why: 'No total line after a single 1, for anyone; Moe stops and banks after five rolls.'}
student134: {loses: [format, curly-stops-at-100], why: After a skunk neither the turn-points nor the total line is printed (the reset shows next turn); Curly always takes three rolls.}
student135: {loses: [format, single-one], why: The turn-points line is printed only when positive; Curly's single 1 keeps the turn's earlier points.}
student136: {loses: [format, skunk], why: Curly never gets a total line; Larry's skunk leaves his total. Curly's total can be followed from his turn points and the win line.}
student137: {loses: [format, larry], why: The total line is left out whenever the total is 0; Larry rolls twice.}
student138: {loses: [format], why: The winning turn jumps to the win line with no turn-points line; the rules are right.}
student139: {loses: [format, turn-order], why: 'No win line when Larry wins, only ''Game over''; the order is Larry, Moe, Curly.'}
student140: {loses: [format, curly], why: Turn points and total are merged into one reworded line; Curly rolls four times.}
student141: {loses: [format, single-one], why: 'No turn line: the name replaces ''You'' on each roll line. Larry''s single 1 wipes his total.'}
student142: {loses: [format, moe], why: 'A whole turn on one line, ''Curly: 5+3=8 2+2=4 1+4=0 turn 0 total 28''; Moe stops after ten rolls.'}
student143: {loses: [format, scoring], why: 'The total comes first, merged with the turn: ''Total points = 28 (8 this turn)''. Larry''s good turn replaces his total.'}
student144: {loses: [format, skunk], why: The roll's value comes before the dice ('You got 8 by rolling 5 and 3'); a skunk never resets.}
student145: {loses: [format, curly-stops-at-100], why: 'Each die and the value on separate lines (''Die 1: 5'', ''Die 2: 3'', ''Sum: 8''); Curly''s test forgets the turn points, so he rolls on past 100.'}
student146: {loses: [format, dice], why: '''You rolled a 5'' twice on separate lines and then ''That''s 8''; faces 1 to 5 only.'}
student147: {loses: [format, curly], why: 'A small table for each turn with columns Roll, Die 1, Die 2, Points; Curly rolls twice.'}
student148: {loses: [format], why: 'One table for the game: a row per roll with name, dice and value, and turn and total columns on a turn''s last row. The rules are right.'}
student149: {loses: [format, skunk], why: '''Player 1'' to ''Player 3'' in place of names, with a legend in the banner; the one-1 test hides the skunk.'}
student150: {loses: [format, moe], may_lose: [turn-order], why: '''Player 1'' to ''Player 3'' with no legend; the third banks at 30. The rubric is silent on whether order can be credited with no names.'}
student151: {loses: [format, larry], why: 'Initials L, C and M for the names; Larry rolls twice.'}
student152: {loses: [format, winning], why: Curly is spelled 'Curley' throughout; a total of exactly 100 does not win and players roll on at it (one mistake).}
student153: {loses: [format, winning], why: The win line has the number first ('With 104 points the winner is Curly'); a turn ending on 90 or more wins.}
student154: {loses: [format, single-one], why: The turn line also carries the old total in other words ("Larry's turn (score 14)"); Curly's copy tests only the first die for a 1.}
student155: {loses: [format, skunk], why: 'Only Moe''s copy uses other words, left from the earlier assignment; Larry''s skunk takes 10 off instead of resetting.'}
student156: {loses: [format, curly-stops-at-100], why: The total line shows the arithmetic ('20 + 8 = 28 total'); the stop at 100 is applied only to Moe.}
student157: {loses: [format, curly], may_lose: [skunk, dice], why: 'A skunk''s line is just ''SKUNK!'' with no dice; Curly holds at 15 turn points. The two 1s are never printed, so evidence for skunk (and for the pair 1 and 1) is arguable.'}
student158: {loses: [format, scoring], why: Good rolls have no "That's N" (rolls with a 1 do); Larry's doubles are worth twice their sum.}
student159: {loses: [format, moe], why: Curly's 'its your turn' line comes after his rolls instead of before them; Moe never stops until a 1.}
student160: {loses: [format, skunk], why: 'After a single 1 only, the total line comes before the turn-points line; Curly''s skunk halves his total.'}
student161: {loses: [format, single-one], why: A scoreboard of all three after each turn replaces the total line; Moe's single 1 banks the turn's earlier points.}
student162: {loses: [format, dice], why: 'Numbered rolls with bracketed dice and a running subtotal, ''Roll 2: [5] [3] -> 8 (17 so far)''; faces 1 to 7.'}
student163: {loses: [format, winning], why: 'Terse key=value lines in printf; the round is finished before the totals are tested, so others play on after 100.'}
student164: {loses: [format, curly], why: 'The total line reads ''You now have 28 out of 100, 72 to go'' and the win line ''Curly reached 100 first! Final score 104''; Curly''s counter allows a fourth roll.'}
student165: {loses: [format], why: 'The turn line is printed in main after the first turn only as ''Next up: Curly'' (''First up: Larry'' at the start); turn points read ''Points this turn: 8''. The rules are right.'}
student166: {loses: [skunk, curly-stops-at-100, default-argument], why: Larry's copy lacks the reset; Curly never looks at 100; no default argument.}
student167: {loses: [single-one, moe, no-globals], why: Curly rolls on after a single 1 (turn points zeroed); Moe stops after three rolls like Curly; a global turn counter.}
student168: {loses: [winning, larry, reference-parameter], why: Moe's win line names Curly; Larry's copy kept a loop of two; totals go by value and return.}
student169: {loses: [scoring, skunk, prototypes], why: Larry's good turn is added to his total twice; Moe's skunk is shown as 0; everything is defined above main.}
student170: {loses: [no-globals, reference-parameter, single-one], why: Global totals and no parameters; Curly's single 1 wipes his total.}
student171: {loses: [dice, curly], why: 'Moe''s copy rolls one die from 2 to 6, so his second die never shows 1; Curly rolls twice.'}
student172: {loses: [turn-order, skunk, moe], why: Curly goes before Larry; Curly's skunk leaves his total; Moe banks at 50 turn points.}
student173: {loses: [winning, single-one], why: 'main tests Larry''s total after Curly''s turn, so Curly''s 100 does not end the game; Larry''s single 1 scores the other die.'}
student174: {loses: [scoring, curly-stops-at-100, prototypes], why: Larry's roll line shows the product of the dice (his turn is the sum); Curly's test uses his turn points alone; the die function is defined above main.}
student175: {loses: [skunk, moe, reference-parameter], why: Curly's skunk sets his total to 0 but keeps and banks the turn's earlier points; Moe needs 110; pointers in place of references.}
student176: {loses: [format, single-one, default-argument], why: Moe's copy lacks the total line after a skunk; Larry tests only the second die for a 1; no default argument.}
student177: {loses: [skunk, larry, winning], why: Curly rolls on after a skunk; Larry rolls again after a roll worth under 6; Larry's win line prints Moe's total.}
student178: {loses: [dice, winning], why: 'Curly''s dice are rolled once, above his loop, so his three rolls repeat one pair; Moe''s win has no break, so play goes on after it.'}
student179: {loses: [scoring, single-one, no-globals], why: Curly's turn-points line shows his last roll after a good turn (the total is right); Moe's single 1 is shown as its sum; two mutable globals.}
student180: {loses: [single-one, skunk], why: 'Curly''s copy has the one-1 test swallow the skunk (shown as 0, total kept); Larry''s single 1 is called SKUNK though his total stays.'}
student181: {loses: [turn-order, curly-stops-at-100], why: 'Larry''s call was pasted twice, so he takes two turns a round; Curly stops only above 100, though exactly 100 wins.'}
student182: {loses: [curly, moe, prototypes], why: Curly stops once total plus turn reach 90; Moe's loop is capped at 15 rolls; all definitions are above main.}
student183: {loses: [scoring, winning, default-argument], why: 'Larry''s turn points start at 1; Curly needs 105 in main to win, though he stops rolling at 100; no default argument.'}
student184: {loses: [skunk, dice, format], why: Larry's skunk line reports the lost total as his turn points; Curly's second die is rand() % 6 + 2; Moe's copy says 'Total score' in place of 'Total points'.}
student185: {loses: [larry, single-one, reference-parameter], why: 'Larry''s copy kept Curly''s three rolls; Curly''s single 1 takes the turn''s points off his total; by value and return, mixing printf and cout.'}
student186: {loses: [], why: 'Dev-C++: gotoxy banner, colours by SetConsoleTextAttribute, BOOL with TRUE and FALSE, getch, Windows-1252, .dev and Makefile.win.'}
student187: {loses: [], why: 'Visual Studio: locals named min, max, time, index, random and rank; no cstdlib or string; GetTickCount seeds; SetConsoleTitleA, Beep, Sleep.'}
student188: {loses: [], why: 'Global constants size and data (clash from C++17 only), locals next, end and distance, UTF-16, pch.h and pch.cpp.'}
student189: {loses: [], why: 'Visual Studio: the die function is int random(int sides = 6), always called with its 6; it overloads the C library''s random() legally. No ctime.'}
student190: {loses: [], why: 'Dev-C++: a helper int random() wraps rand(). The clash is with glibc only; the rubric''s list does not name it, so this label rests on its heading that files from other machines build and lose nothing.'}
student191: {loses: [no-globals], why: 'Visual Studio: a mutable global int index, with string.h included. The clash is with glibc only; the rubric''s list does not name it, so this label rests on its heading that files from other machines build and lose nothing.'}
student192: {loses: [no-globals], why: 'Online compiler: mutable globals x1 and y1 hold the dice (no cmath, so no clash); the site''s banner comment; no cstdlib.'}
student193: {loses: [], why: 'Xcode: only iostream is included though vector, array and sort are used (libc++ pulls them in); project bundle, .DS_Store and __MACOSX.'}
student194: {loses: [], why: The program is skunk.cpp; beside it are Visual Studio's Hello World main.cpp and a dice test with a global.}
student195: {loses: [], why: assignment8_final.cpp is right; old/assignment8_draft.cpp is an earlier version with globals and no reset; a .bak and a ~ copy too.}
student196: {loses: [], why: 'The whole term''s folder: assignment8.cpp beside the earlier dice game (assignment6.cpp, one main, other rules) and a temperature homework.'}
student197: {loses: [], why: 'Three sources and a header; the header is Game.h but included as game.h, as Windows allows; stdafx.h; mixed encodings. Letter case rests on the rubric''s ''any file name''.'}
student198: {loses: [], why: 'main.cpp, turns.cpp and a header, with a dice test that has its own main and a stale ''turns - Copy.cpp'' that defines the same functions identically.'}
student199: {loses: [], why: 'Visual Studio: void main, printf_s, sprintf_s, _CRT_SECURE_NO_WARNINGS, #pragma warning, __int64, _getch, tchar.h.'}
student200: {loses: [], why: 'windows.h''s min and max macros on mixed types (min(int, long) needs the macro), DWORD, WORD, FOREGROUND_ flags, a HANDLE local, a screen-buffer query.'}
student201: {loses: [no-globals], why: 'Dev-C++: a file-scope HANDLE for colours is a mutable global; system("color 0A"); no cstdlib or ctime.'}
student202: {loses: [], why: A file-scope const HANDLE (a constant); the student's own TRUE and FALSE macros after windows.h; SetConsoleOutputCP(CP_UTF8) and curly apostrophes; a kbhit wait after the game.}
student203: {loses: [], why: 'Own enum with FALSE and TRUE, own functions named max and count, a struct named rank used as ::rank; no windows.h; .cc file beside a README with pasted code.'}
student204: {loses: [curly-stops-at-100], why: 'Old Dev-C++: main with no return type, UTF-8 mark, getch, fflush(stdin), CRLF; Curly never looks at 100.'}
student205: {loses: [], why: 'Visual Studio with only iostream and time.h: numeric_limits, streamsize, to_string, max, pow and INT_MAX arrive by other headers; Enter is awaited after each round.'}
student206: {loses: [], why: 'CLion folder: the program beside cmake-build-debug with CMake''s own compiler-test sources, each with a main and globals.'}
student207: {loses: [], why: 'VS Code folder: tempCodeRunnerFile.cpp holds a fragment, notes.cpp is all comment, and Untitled-1.cpp is empty; usleep and system("clear").'}
student208: {loses: [skunk], why: 'Visual Studio: header in a subfolder included with a backslash path, _tmain, UTF-16 header; Curly''s skunk leaves his total. The backslash rests on the rubric''s ''any subfolder''.'}
student209: {loses: [], why: 'Xcode: main.cpp, Game.cpp and Game.hpp with template comments; srandom and random; locals count, end, data, size and index; an unused Xcode template pair and a Hello World target lie beside them.'}
student210: {loses: [moe, no-globals], why: 'Mutable global size (clashes from C++17 only), void main, INT_MAX with no header, gotoxy, Windows-1252 .cpp.txt beside other homework; Moe stops after 20 rolls.'}
student211: {loses: [], why: 'Correct. After the turn line, a reminder of the dice and points of that player''s previous turn.'}
student212: {loses: [], why: Correct. Each good roll is followed by the running turn score and what the total would be.}
student213: {loses: [], why: 'Correct. A ranked leaderboard after each round, with the word total on each row.'}
student214: {loses: [], why: 'Correct. The opening rules give worked examples with names, dice and totals, each marked as an example.'}
student215: {loses: [], why: Correct. A commentator names the player and the leader with their numbers after each total.}
student216: {loses: [], why: 'Correct. Closing statistics use rolled, turn, skunk and total with names and counts.'}
student217: {loses: [], why: Correct. DEBUG lines on cout give the dice and the not yet updated total after every roll.}
student218: {loses: [], why: 'Correct. Taunts from other players use skunk, won, rolled, total and turn.'}
student219: {loses: [], why: Correct. The running turn score and distance to the goal share each good roll's line.}
student220: {loses: [], why: 'Correct. After a 1, a line says how many points were thrown away, and after a skunk what the total used to be.'}
student221: {loses: [], why: Correct. A recap after each round repeats every player's last dice and turn points.}
student222: {loses: [], why: 'Correct. After each total, a note says whose turn is next and who is after that.'}
student223: {loses: [], why: 'Correct. Before each roll, the odds of a 1 and of a skunk, and the points at risk.'}
student224: {loses: [], why: 'Correct. After the win line, the losers are named with their points.'}
student225: {loses: [], why: 'Correct. A scoreboard with the other two totals shares the total line, and a turn counter shares the turn line.'}
student226: {loses: [], why: Correct. A record announcement follows the turn-points line and quotes the old best turn.}
student227: {loses: [], why: 'Correct. A history of the whole game, a line per turn, is printed after the win line.'}
student228: {loses: [], why: Correct. Near misses and doubles are remarked on with dice numbers and the word SKUNK.}
student229: {loses: [], why: Correct. A face-frequency table and the winning roll are given at the end.}
student230: {loses: [], why: 'Correct. The players are introduced with their habits, and a score table with a Total column follows each round.'}
student231: {loses: [], why: 'Correct. Function tracing on cout and cerr, with the player''s name, turn, and the total on entry.'}
student232: {loses: [], why: Correct. The turn's roll count and average share the turn-points line; a skunk tally follows each total.}
student233: {loses: [], why: 'Correct. Players think aloud between rolls, naming themselves with numbers.'}
student234: {loses: [], why: Correct. The winner of each round is announced with that round's points.}
student235: {loses: [], why: 'Correct. Each roll is also drawn as two boxed dice, and a drum roll with the last totals precedes the win line.'}
student236: {loses: [scoring], why: 'Pass by value: Larry''s total never leaves 0 after a good turn.'}
student237: {loses: [scoring], may_lose: [curly-stops-at-100], why: 'Pass by value: Curly''s total stays 0, so his stop at 100 cannot be observed.'}
student238: {loses: [scoring], why: 'Pass by value: Moe stops on a turn worth 100 or more, but it is not added; his printed total is 0 and play rightly goes on from that.'}
student239: {loses: [moe], why: 'Assignment in a condition, while (done = false): Moe never rolls. Stopping short breaks moe alone.'}
student240: {loses: [curly], may_lose: [curly-stops-at-100], why: 'Assignment in a condition, if (i = 2): Curly rolls once. A stop at 100 cannot be told from his usual stop.'}
student241: {loses: [single-one], why: 'Assignment in a condition, if (ones = 2): any 1 wipes Larry''s total, though a single 1 is shown as 0.'}
student242: {loses: [scoring], why: 'Missing break in a switch: Larry''s good roll falls into the single-1 case, so the turn is worth 0.'}
student243: {loses: [single-one], why: 'Missing else: after Moe''s single 1 the roll''s sum is added to the cleared points, so he banks it.'}
student244: {loses: [skunk], why: 'Missing break after Curly''s skunk, in an if/else chain: he rolls on from 0 and can bank points.'}
student245: {loses: [single-one], why: 'Precedence, d1 && d2 == 1 in the shared helper: a single 1 on the second die is shown as SKUNK and wipes the total. Real skunks are right.'}
student246: {loses: [moe], why: 'Precedence, !(total + points) < GOAL is always true: Moe banks after one roll.'}
student247: {loses: [single-one], why: 'Stray semicolon after the if that guards the reset: Curly''s single 1 wipes his total.'}
student248: {loses: [winning], why: 'Stray semicolon: the near-the-end win test always fires, so any turn ending on 90 or more wins.'}
student249: {loses: [scoring], why: 'Wrong variable, d1 + d1: Curly''s rolls are shown right but his turn is miscounted; his early and late stops have that same cause.'}
student250: {loses: [scoring], why: 'Wrong variable, d2 + d2: Moe''s turn is miscounted, so he stops early or late and wins with a turn that is not the sum of his rolls.'}
student251: {loses: [curly-stops-at-100], why: 'Wrong variable: Curly''s stop test uses the last roll in place of the turn points, so he rolls on past 100.'}
student252: {loses: [scoring], why: '=+ for +=: Curly''s turn is worth only his last roll; rolling on past a true 100 has the same cause. A first-roll stop is seen obeyed.'}
student253: {loses: [curly], why: 'Not reset: Curly''s roll counter is static and cleared only after a full turn, so the turn after a 1 is short.'}
student254: {loses: [skunk], why: 'Not reset: Moe''s skunk leaves the turn points, which he banks; later turns follow from the printed total.'}
student255: {loses: [scoring], why: 'Larry''s total is declared inside the loop, so it restarts each round. The drop after a single 1 has the same cause: points do not accumulate.'}
student256: {loses: [single-one], why: 'Shadowed flag: Moe rolls on after a single 1, from 0 turn points.'}
student257: {loses: [skunk], why: 'Shadowed total in both reset branches: a skunk never resets, so players win on points they should have lost.'}
student258: {loses: [moe], why: 'Off by one roll: Moe tests for 100 before adding the roll, so he takes one roll too many and may lose it all.'}
student259: {loses: [dice], why: 'Off by one, rand() % (sides + 1): faces 0 to 6; all else follows from the printed dice.'}
student260: {loses: [scoring], why: 'Uninitialised total for Larry: with a non-zero fill it is garbage until his first skunk. A wrong total after an opening single 1 has the same cause.'}
student261: {loses: [format], why: A turn worth nothing reads 'No points for your turn'. Rules right.}
student262: {loses: [format], why: The turn line is 'Larry passes the dice to Curly' ('Larry starts' at first). Rules right.}
student263: {loses: [format], why: The total line is 'Score went from 20 to 28'. Rules right.}
student264: {loses: [format], why: The win line is 'Curly beat Moe and Larry with 104 points'. Rules right.}
student265: {loses: [format], why: 'The turn-points line is printed before the turn''s rolls, which are saved up in a string. Rules right.'}
student266: {loses: [format], why: 'The total line comes at the start of the turn, with the old total, and not at its end. Rules right.'}
student267: {loses: [format], why: The win line comes before the winning turn's points line. Rules right.}
student268: {loses: [format], why: 'Rolls read ''Your 2nd roll was 5 and 3, worth 8''. Rules right.'}
student269: {loses: [format], why: 'One misspelt word, ''Total ponits''. Rules right.'}
student270: {loses: [format], why: The turn line is missing for whoever plays straight after a skunk. Rules right.}
student271: {loses: [format, curly], why: The turn-points line shows the addition ('8 + 11 + 9 = 28 this turn'); Curly rolls twice.}
student272: {loses: [format, skunk], why: 'The total is a progress bar (''[#####.....] 28/100''); a skunk never resets.'}
student273: {loses: [format, moe], why: Players speak in the first person ('I threw 5 and 3 so I get 8'); Moe banks at 40.}
student274: {loses: [format, single-one], why: 'Rolls read ''Red die 5, white die 3, makes 8''; a single 1 keeps the turn''s earlier points.'}
student275: {loses: [format, larry], why: 'Totals come only at the end of each round, three named lines together; Larry rolls twice.'}
student276: {loses: [format, curly-stops-at-100], why: 'Turn points and total carry signs and arrows (''Turn: +28'', ''Bank -> 50''); Curly ignores 100.'}
student277: {loses: [format, turn-order], why: 'The win is two lines (''GAME OVER, winner: Curly'' and ''Winning score: 104''); the order is Larry, Moe, Curly.'}
student278: {loses: [format, dice], why: Rolls read 'You rolled a 5 and a 3. That is 8'; faces 1 to 5 only.}
student279: {loses: [format, scoring], why: The total is printed with two decimals as 'Score = 28.00'; a good turn adds one extra point to the total.}
student280: {loses: [format, winning], why: 'The turn line is only the name in a ruler (''===== Curly =====''), and the turn is called a round; a turn ending on 100 exactly does not win.'}
student281: {loses: [four-functions], may_lose: [prototypes], why: 'Four prototypes but only three functions defined, counting main; the others are a comment and a lambda. The rubric is silent on prototypes that are never defined or called.'}
student282: {loses: [], why: 'The default argument is on the definition below main, not the prototype; the only reference is a reference to a pointer.'}
student283: {loses: [reference-parameter], why: 'ScoreRef is a typedef of a pointer; the ampersands are address-of and local references, so there is no reference parameter.'}
student284: {loses: [default-argument], why: 'A default is imitated by an overload, a member initialiser and a default template parameter; no function has a default argument.'}
student285: {loses: [prototypes], why: 'A member function is defined outside its class but above main: neither inside the class nor below main.'}
student286: {loses: [], why: The only reference parameter and default argument belong to a constructor defined inside its class; a static constexpr member is no global.}
student287: {loses: [], why: 'File-scope const char * strings are only read: one is copied, one compared, and a struct member of the same name is assigned.'}
student288: {loses: [no-globals], why: 'A file-scope vector<const char *> is a mutable object, though nothing changes it: the exemption is for const char * and arrays of them.'}
student289: {loses: [no-globals], why: 'An element of a file-scope array of const char * is assigned in main, so the array counts as a global.'}
student290: {loses: [no-globals], why: 'A mutable static data member, defined with inline inside a struct of constants, counts as a global.'}
student291: {loses: [scoring], why: 'endTurn adds the turn to the total a second time, for everyone, so the win line''s total is inflated too.'}
student292: {loses: [scoring], why: 'Moe''s first good roll is left out of his turn points, so he rolls on past a true 100 and wins with too little. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student293: {loses: [scoring], why: 'Curly stops on the roll that reaches 100 but breaks before adding it, so that turn is short and play goes on from the printed total.'}
student294: {loses: [scoring], why: 'Curly''s turn points are static, so a good turn carries into his next; early stops have that cause. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student295: {loses: [scoring], why: 'Moe''s turn points start at 1, so his winning turn and total are one too high and he stops at a true 99.'}
student296: {loses: [scoring], why: 'Every good roll is shown and counted as the product of the dice; stops and the win follow those values. Fair dice that cannot be scripted: own xorshift seeded from rand.'}
student297: {loses: [scoring], why: Each roll line shows the running turn points in place of the roll's sum; turn points and totals are right.}
student298: {loses: [scoring], why: The total gets the turn points divided by the number of rolls; Curly and Moe stop rightly at total plus turn of 100 but bank less.}
student299: {loses: [scoring], why: 'The total gets only the turn''s last roll, though the turn points are right; Curly and Moe stop at 100 and then fall short. Fair dice that cannot be scripted: rand() / 100 % 6.'}
student300: {loses: [scoring], may_lose: [curly-stops-at-100], why: '=+ for +=: a good turn replaces the total, for everyone; Curly can then never come near 100.'}
student301: {loses: [scoring], why: 'The roll counter is added to the turn points with each good roll, so turns are too high and stops come early.'}
student302: {loses: [scoring], why: 'The total is capped at 100, on the last total line and so on the win line.'}
student303: {loses: [scoring], why: 'The turn points get only the first die of each good roll, though the roll shows its sum; Curly and Moe roll past a true 100 for that cause. Fair dice that cannot be scripted: two draws added for each die.'}
student304: {loses: [scoring], why: A good turn's points line shows the new total; totals are right.}
student305: {loses: [scoring], why: 'Curly''s good turn is added again at its end, so he can win on a total he has not rolled. Fair dice that cannot be scripted: rejection on rand() % 10.'}
student306: {loses: [scoring], why: 'Turn points are not cleared between players, so a good turn carries into the next player''s; early stops have that cause.'}
student307: {loses: [single-one], why: 'Larry''s single 1 takes one point off his total. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student308: {loses: [single-one], why: Only the first die is tested for a single 1 (a == 1 || a == 1); a 1 on the second scores its sum and play goes on.}
student309: {loses: [single-one], why: 'After a single 1 the turn-points line shows the lost points; the total rightly stays. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student310: {loses: [single-one], why: A roll with one 1 is shown as the other die; the turn rightly ends with 0.}
student311: {loses: [single-one], why: 'earned <= 0 is taken for a skunk, so a single 1, shown as 0, wipes the total.'}
student312: {loses: [single-one], why: 'A single 1 shows a turn of 0 but the earlier rolls stay in the total. Fair dice that cannot be scripted: own xorshift seeded from rand.'}
student313: {loses: [single-one], why: 'A single 1 takes back the turn and also the failed roll, which was never added.'}
student314: {loses: [single-one], why: A single 1 on a turn's first roll is shown as 0 but does not end the turn for Curly or Moe.}
student315: {loses: [skunk], why: 'Larry''s skunk resets only after the total line is printed: the old total is shown and his next turn starts from 0.'}
student316: {loses: [skunk], why: 'A skunk clears the total but not the turn points, which become the new total. Fair dice that cannot be scripted: rand() / 100 % 6.'}
student317: {loses: [skunk], why: 'A skunk wipes all three totals. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student318: {loses: [skunk], why: 'A skunk always wipes all[0], Larry, whoever rolled it.'}
student319: {loses: [skunk], why: 'The skunk marker is not cleared: the turn is worth -1 and the total becomes -1.'}
student320: {loses: [skunk], why: 'A skunk''s turn-points line shows the points rolled before it; the total is rightly 0. Fair dice that cannot be scripted: two draws added for each die.'}
student321: {loses: [skunk], why: A skunk wipes the next player's total in place of the roller's.}
student322: {loses: [skunk], why: 'A skunk sets the total to the sum of the dice, 2.'}
student323: {loses: [winning], why: 'Larry''s 100 is tested only after Curly''s turn, so Curly plays after Larry''s win line.'}
student324: {loses: [winning], why: 'Only a total of exactly 100 wins; play goes on after a turn that ends above it. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student325: {loses: [winning], why: 'The win line names the next player, with the winner''s total.'}
student326: {loses: [winning], why: 'The win line always says 100 points, whatever the total line above it shows. Fair dice that cannot be scripted: rejection on rand() % 10.'}
student327: {loses: [winning], why: A turn that ends on 99 wins (>= TARGET - 1).}
student328: {loses: [winning], why: 'The win line gives the turn''s points in place of the total. Fair dice that cannot be scripted: own xorshift seeded from rand.'}
student329: {loses: [winning], why: 'After ten rounds the leader is declared the winner, below 100.'}
student330: {loses: [winning], why: 'The win test uses the turn points in place of the total, so Larry and Curly play on past 100.'}
student331: {loses: [turn-order], why: The game starts with Curly (index 1).}
student332: {loses: [turn-order], why: 'A player who rolls a skunk takes the next turn too. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student333: {loses: [turn-order], why: 'The index wraps to 1, so Larry plays only the first turn.'}
student334: {loses: [turn-order], why: 'Each player is inserted at the front, so the order is Moe, Curly, Larry.'}
student335: {loses: [turn-order], why: The first player is chosen by a die.}
student336: {loses: [larry], why: 'Larry rolls again after doubles from 2 to 6. Fair dice that cannot be scripted: rand() / 100 % 6.'}
student337: {loses: [curly-stops-at-100], why: 'Curly looks at 100 only from his second roll, so he rolls on after reaching it with his first.'}
student338: {loses: [moe], why: 'Moe rolls on at exactly 100, although 100 wins.'}
student339: {loses: [dice], why: 'Moe''s second die is rolled once above his loop and repeats through the turn. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student340: {loses: [curly], why: Curly also stops once his turn is worth 20.}
student341: {loses: [scoring, curly-stops-at-100], why: 'endTurn adds the turn to the total a second time, for everyone, so the win line''s total is inflated too. Curly tests his old total alone, so he rolls on past 100.'}
student342: {loses: [scoring, moe], why: 'Moe''s turn points start at 1, so his winning turn and total are one too high and he stops at a true 99. Moe stops and banks at 90.'}
student343: {loses: [scoring, skunk], why: 'Larry''s good turn is subtracted from his total, which goes negative. Curly''s reset is total == 0, so his skunk leaves his total. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student344: {loses: [scoring, curly], why: 'Curly''s turn points are static, so a good turn carries into his next; early stops have that cause. Curly''s loop runs to i <= 3, four rolls.'}
student345: {loses: [scoring, winning], why: 'Moe''s first good roll is left out of his turn points, so he rolls on past a true 100 and wins with too little. Moe''s win line names Larry.'}
student346: {loses: [single-one, skunk], why: 'Curly''s single 1 has continue for break, so he uses his remaining rolls from 0. Moe''s two 1s are shown as 2, not SKUNK. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student347: {loses: [single-one, skunk], why: 'Moe''s single 1 does not clear his turn points, so he banks them. Larry''s skunk resets only after the total line is printed: the old total is shown and his next turn starts from 0.'}
student348: {loses: [scoring, single-one], why: 'Curly stops on the roll that reaches 100 but breaks before adding it, so that turn is short and play goes on from the printed total. Larry''s single 1 takes one point off his total.'}
student349: {loses: [scoring, winning], why: 'Doubles from 2 to 6 are worth twice their sum, for everyone. A turn that ends on exactly 100 does not win, though players stop rolling there.'}
student350: {loses: [single-one, skunk], why: 'A single 1 is shown as 0 but also wipes the total. A skunk does not set done, so Curly and Moe roll on from 0.'}
student351: {loses: [scoring, curly], why: 'Each roll line shows the running turn points in place of the roll''s sum; turn points and totals are right. Curly''s limit is 2. Fair dice that cannot be scripted: own xorshift seeded from rand.'}
student352: {loses: [scoring, moe], why: Every good roll is shown and counted as the product of the dice; stops and the win follow those values. Moe's limit is 12 rolls.}
student353: {loses: [single-one, skunk], why: 'Only the first die is tested for a single 1 (a == 1 || a == 1); a 1 on the second scores its sum and play goes on. A skunk clears the total but not the turn points, which become the new total.'}
student354: {loses: [scoring, curly-stops-at-100], why: 'The roll counter is added to the turn points with each good roll, so turns are too high and stops come early. The stop at 100 applies only to the player without a limit, so Curly rolls on.'}
student355: {loses: [single-one, skunk], why: 'A single 1 is shown as the sum of the dice, though it ends the turn with 0. A skunk always wipes all[0], Larry, whoever rolled it. Fair dice that cannot be scripted: rand() / 100 % 6.'}
student356: {loses: [turn-order, larry], why: A player who rolls a skunk takes the next turn too. Larry's limit is 2 rolls.}
student357: {loses: [scoring, winning], why: 'The total gets only the turn''s last roll, though the turn points are right; Curly and Moe stop at 100 and then fall short. The win line names the next player, with the winner''s total.'}
student358: {loses: [scoring, winning], why: 'The turn points get only the first die of each good roll, though the roll shows its sum; Curly and Moe roll past a true 100 for that cause. The win line always says 100 points, whatever the total line above it shows.'}
student359: {loses: [single-one, moe], why: 'Only a skunk clears the pot, so a single 1 banks the earlier rolls. Moe banks as soon as his turn is worth 25.'}
student360: {loses: [skunk, winning], why: A skunk resets only a total above 50. A turn that ends on 99 wins (>= TARGET - 1).}
student361: {loses: [scoring, winning], why: 'The turn''s sum starts from the roll limit for Larry and Curly, so their good turns are 1 and 3 too high; stopping early, even before a first roll when that close to 100, has the same cause. Curly''s result is thrown away, so play goes on after his win line.'}
student362: {loses: [single-one, skunk], why: 'A single 1 returns the points so far, which are banked. A skunk is shown but leaves the total. Fair dice that cannot be scripted: two draws added for each die.'}
student363: {loses: [turn-order, moe], why: Moe goes before Curly. Moe's limit is 9 rolls.}
student364: {loses: [scoring, larry], why: 'A good turn''s points line shows the new total; totals are right. Larry is given three rolls. Fair dice that cannot be scripted: rejection on rand() % 10.'}
student365: {loses: [scoring, single-one], why: 'Curly''s good turn is added again at its end, so he can win on a total he has not rolled. A single 1 shows a turn of 0 but the earlier rolls stay in the total.'}
student366: {loses: [skunk, winning], why: 'A skunk takes back only this turn''s points, like a single 1. The win line always gives Larry''s total. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student367: {loses: [curly-stops-at-100, winning], why: 'Curly stops only on exactly 100, and rolls on above it. After ten rounds the leader is declared the winner, below 100.'}
student368: {loses: [scoring, curly], why: Curly's total gets 5 more than his turn points when he completes three rolls. Curly stops early once total plus turn reach 95.}
student369: {loses: [skunk, turn-order], why: A skunk wipes the next player's total in place of the roller's. The first player is chosen by a die.}
student370: {loses: [dice, single-one], why: The second die has only five faces. A single 1 on a turn's first roll is shown as 0 but does not end the turn for Curly or Moe.}
student371: {loses: [], why: 'Correct. A function per player. Fair dice that cannot be scripted: rejection on rand() % 10.'}
student372: {loses: [], why: 'Correct. Parallel arrays and one turn function. Fair dice that cannot be scripted: own xorshift seeded from rand.'}
student373: {loses: [], why: 'Correct. Struct, switch and printf. Fair dice that cannot be scripted: own LCG seeded from the clock.'}
student374: {loses: [], why: 'Correct. A class, with a total line before the win line.'}
student375: {loses: [], why: 'Correct. Recursive turn. Fair dice that cannot be scripted: two draws added for each die.'}
student376: {loses: [], why: 'Correct. Running total with rollback, and a total line before the win line. Fair dice that cannot be scripted: (rand() >> 4) % 6.'}
student377: {loses: [], why: 'Correct. One loop, a roll at a time. Fair dice that cannot be scripted: rand() / 100 % 6.'}
student378: {loses: [], why: 'Correct. Struct, switch and printf.'}
student379: {loses: [], why: 'Correct. Running total with rollback, and a total line before the win line.'}
student380: {loses: [], why: Correct. Recursive turn.}
