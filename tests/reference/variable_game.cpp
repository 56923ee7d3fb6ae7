// One Skunk program with switches. It reads them as it runs, so one build serves every test.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

// Whether switches.txt holds this text.
bool isOn(const char *wanted)
{
    static char switches[256];
    if (!switches[0]) {
        FILE *file = fopen("switches.txt", "r");
        if (!file || !fgets(switches, sizeof switches, file)) abort();
        fclose(file);
    }
    return strstr(switches, wanted) != 0;
}

#define BUG(name) isOn(" " name " ")
#define DRAW(name) isOn(" dice=" name " ")
#define SAY(name) isOn(" words=" name " ")

const char *const NAMES[] = {"Larry", "Curly", "Moe"};
enum { LARRY, CURLY, MOE };

int face()
{
    static unsigned long long own = time(0);
    static int pool[60], taken;
    if (BUG("pool-of-dice")) return taken < 60 ? pool[taken++] = rand() % 6 + 1 : pool[taken++ % 60];
    if (DRAW("shifted")) return (rand() >> 4) % 6 + 1;
    if (DRAW("scaled")) return int(rand() / (RAND_MAX + 1.0) * 6) + 1;
    if (DRAW("spare")) return rand(), rand() % 6 + 1;
    if (DRAW("rejected")) {
        int value;
        do value = rand() % 8; while (value < 1 || value > 6);
        return value;
    }
    if (DRAW("own")) return (own = own * 6364136223846793005ULL + 1442695040888963407ULL, own >> 33) % 6 + 1;
    return rand() % 6 + 1;
}

void roll(int who, int count, int &a, int &b)
{
    if (BUG("curly-reuses-dice") && who == CURLY && count) return;
    if (DRAW("one-draw")) {
        int both = rand() % 36;
        a = both / 6 + 1, b = both % 6 + 1;
    } else {
        if (!(BUG("moe-keeps-a-die") && who == MOE && count)) a = face();
        b = face();
    }
    if (DRAW("sorted") && a > b) a ^= b, b ^= a, a ^= b;
    if (BUG("second-die-to-five")) b = rand() % 5 + 1;
    if (BUG("larry-die-to-seven") && who == LARRY) b = rand() % 7 + 1;
    if (BUG("moe-dice-to-five") && who == MOE) a = rand() % 5 + 1, b = rand() % 5 + 1;
    if (BUG("no-ones")) a = rand() % 5 + 2, b = rand() % 5 + 2;
    if (BUG("loaded") && rand() % 3 == 0) a = b = 6;
}

void sayTurn(int who, int round)
{
    const char *name = BUG("moe-called-larry") && who == MOE ? "Larry" : NAMES[who];
    if (BUG("curley") && who == CURLY) name = "Curley";
    if (BUG("no-moe-header") && who == MOE) return;
    if (SAY("numbered")) return (void)printf("Player %d, its your turn\n", who + 1);
    if (SAY("initials")) return (void)printf("%c, its your turn\n", name[0]);
    if (SAY("handing") && (who || round > 1)) return (void)printf("%s passes to %s\n", NAMES[(who + 2) % 3], name);
    if (SAY("handing")) return (void)printf("%s starts\n", name);
    if (SAY("row")) return (void)printf("%s: ", name);
    if (SAY("moe-apart") && who == MOE) return (void)printf("Now Moe goes\n");
    if (SAY("chatty") && who == LARRY) printf("======== Round %d ========\n", round);
    if (SAY("terse")) printf("%s:\n", name);
    else if (SAY("story")) printf("--- It is now %s's turn (round %d) ---\n", name, round);
    else if (SAY("labelled")) printf("Player %d (%s) is up\n", who + 1, name);
    else if (SAY("spanish")) printf("Turno de %s\n", name);
    else if (SAY("coloured")) printf("\033[1;32m%s\033[0m, IT'S YOUR TURN!\n", name);
    else if (SAY("paused")) printf("Press Enter to go on"), getchar(), printf("%s, its your turn\n", name);
    else if (!SAY("one-line")) printf("%s, its your turn\n", name);
}

void sayRoll(int who, int count, int a, int b, int worth, bool skunk)
{
    char value[20];
    snprintf(value, sizeof value, skunk ? "SKUNK" : "%d", worth);
    if (BUG("hides-ones") && (a == 1 || b == 1)) return;
    if (SAY("debug")) printf("DEBUG d1=%d d2=%d n=%d\n%s got %d and %d\n", a, b, count, NAMES[who], b, a);
    if (BUG("later-rolls-reworded") && count) printf("Then you threw %d and %d for %s\n", a, b, value);
    else if (BUG("skunk-without-dice") && skunk) printf("SKUNK!\n");
    else if (BUG("a-skunk") && skunk) printf("    You rolled 1 and 1. That's a skunk\n");
    else if (SAY("terse")) printf("%d %d %s\n", a, b, value);
    else if (SAY("row")) printf("%d+%d=%s ", a, b, value);
    else if (SAY("table")) printf("%s%d\t%d\t%d\t%s\n", count ? "" : "Roll\tDie 1\tDie 2\n", count + 1, a, b, value);
    else if (SAY("value-first")) printf("You got %s by rolling %d and %d\n", value, a, b);
    else if (SAY("die-by-die")) printf("You rolled a %d\nYou rolled a %d\nThat's %s\n", a, b, value);
    else if (SAY("moe-apart") && who == MOE) printf("Moe throws %d, %d for %s\n", a, b, value);
    else if (SAY("story") && skunk) printf("You got a %d and a %d. Snake eyes, you lose it all!\n", a, b);
    else if (SAY("story") && !worth) printf("You got a %d and a %d. Too bad.\n", a, b);
    else if (SAY("story")) printf("You got a %d and a %d, worth %s.\n", a, b, value);
    else if (SAY("labelled")) printf("Roll %d: Die 1 = %d, Die 2 = %d, Sum = %s\n", count + 1, a, b, value);
    else if (SAY("spanish")) printf("Sacaste %d y %d, son %s\n", a, b, value);
    else if (SAY("one-line")) printf("%s rolled %d and %d = %s\n", NAMES[who], a, b, value);
    else if (SAY("split")) printf("You rolled %d and %d.\n  That's %s\n", a, b, value);
    else if (SAY("chatty")) printf("Roll %d: You rolled %d and %d. That's %s\n%s is on roll %d\n", count + 1, a, b, value, NAMES[who], count + 1);
    else printf("    You rolled %d and %d. That's %s\n", a, b, value);
}

void sayPoints(int who, int points)
{
    if (SAY("terse")) printf("+%d\n", points);
    else if (SAY("story")) printf("%s earned %d points ", NAMES[who], points);
    else if (SAY("row")) printf(" turn %d ", points);
    else if (SAY("moe-apart") && who == MOE) printf("Moe earned %d this turn\n", points);
    else if (SAY("labelled")) printf("Turn total: %d\n", points);
    else if (SAY("spanish")) printf("Ganas %d\n", points);
    else if (SAY("one-line")) printf("%s scored %d this turn\n", NAMES[who], points);
    else printf("That's %d points for your turn\n", points);
}

void sayTotal(int who, int total, const int totals[])
{
    if (SAY("terse")) printf("= %d\n", total);
    else if (SAY("story")) printf("and now has %d.\n", total);
    else if (SAY("decimals")) printf("Score = %.2f\n", 1.0 * total);
    else if (SAY("row")) printf(" total %d\n", total);
    else if (SAY("moe-apart") && who == MOE) printf("Moe has %d in all\n", total);
    else if (SAY("labelled")) printf("Game total: %d\n", total);
    else if (SAY("spanish")) printf("Llevas %d\n", total);
    else if (SAY("one-line")) printf("Larry %d | Curly %d | Moe %d\n", totals[0], totals[1], totals[2]);
    else if (SAY("inline-board")) printf("Total points = %d [Larry %d | Curly %d] Next: %s\n", total, totals[0], totals[1], NAMES[(who + 1) % 3]);
    else if (SAY("next-up")) printf("Total points = %d. Over to %s!\n", total, NAMES[(who + 1) % 3]);
    else printf("Total points = %d\n\n", total);
    if (BUG("two-totals")) printf("Total points = %d\n", total + 1);
    if (SAY("chatty")) printf("Scores: Larry %d, Curly %d, Moe %d\n%s needs %d more to win\nPassing the dice to %s\n",
                              totals[0], totals[1], totals[2], NAMES[who], 100 - total, NAMES[(who + 1) % 3]);
}

void sayWin(int who, int total)
{
    if (BUG("announces-100")) total = 100;
    if (SAY("row")) printf(" total %d\n", total);
    if (SAY("terse")) printf("%s wins (%d)\n", NAMES[who], total);
    else if (SAY("story")) printf("and now has %d.\nCongratulations, %s!\n", total, NAMES[who]);
    else if (SAY("labelled") || SAY("one-line")) printf("WINNER: %s, %d\n", NAMES[who], total);
    else if (SAY("spanish")) printf("Gana %s con %d\n", NAMES[who], total);
    else printf("%s won the game with %d points\n", NAMES[who], total);
    if (SAY("chatty")) printf("Thanks for playing! Total turns: 12\n");
}

int main()
{
    int totals[3] = {0, 0, 0};
    bool skunked = false;
    if (BUG("starts-at-one")) totals[0] = totals[1] = totals[2] = 1;
    if (BUG("larry-starts-anywhere")) totals[LARRY] = -16843010;
    int target = BUG("target-99") ? 99 : BUG("target-101") ? 101 : 100;
    srand(time(0));
    if (SAY("chatty"))
        printf("Welcome to Skunk, with Larry, Curly and Moe!\nRoll 2 dice, 1 to 6. If you roll 1 and 1, that's a SKUNK.\n"
               "Larry rolls 1 time.\nCurly rolls 3 times.\nMoe rolls until he wins.\nThe first to 100 points wins.\n");
    for (int turn = BUG("curly-starts"); ; turn++) {
        int who = turn % 3, points = 0, a = 0, b = 0, ones = 0;
        int &total = totals[BUG("shared-total") || (BUG("moe-uses-larrys-total") && who == MOE) ? 0 : who];
        if (BUG("total-forgotten") || (BUG("curly-total-forgotten") && who == CURLY)) total = 0;
        int before = total, most = who == LARRY ? 1 : who == CURLY ? 3 : 1000;
        if (BUG("curly-twice") && who == CURLY) most = 2;
        if (BUG("curly-four") && who == CURLY) most = 4;
        if (BUG("larry-twice") && who == LARRY) most = 2;
        if (BUG("moe-never-rolls") && who == MOE) most = 0;
        if (BUG("moe-ten") && who == MOE) most = 10;
        if (BUG("moe-twenty") && who == MOE) most = 20;
        bool late = SAY("late-header") && who == CURLY;
        if (!late) sayTurn(who, turn / 3 + 1);
        for (int count = 0; count < most; count++) {
            roll(who, count, a, b);
            ones = (a == 1) + (b == 1);
            if (BUG("second-die-unchecked") && a != 1) ones = 0;
            if (BUG("moe-late-one-unchecked") && who == MOE && count > 1 && ones == 1) ones = 0;
            if (BUG("curly-third-skunk-missed") && who == CURLY && count == 2 && ones == 2) ones = 1;
            if (BUG("moe-skunk-missed") && who == MOE && ones == 2) ones = 1;
            if (BUG("doubles-are-skunks") && a == b) ones = 2;
            if (BUG("crash-on-skunk") && ones == 2) sayRoll(who, count, a, b, 0, true), abort();
            if (BUG("exit-on-skunk") && ones == 2) sayRoll(who, count, a, b, 0, true), exit(0);
            if (BUG("moe-hangs") && who == MOE && count == 3) for (;;) {}
            int worth = ones ? 0 : a + b;
            points = ones ? 0 : BUG("last-roll-only") ? worth : points + worth;
            sayRoll(who, count, a, b, BUG("roll-shows-running") ? points : worth, ones == 2);
            if (BUG("counts-the-rolls") && !ones) points += count + 1;
            if (BUG("first-die-only") && !ones) points -= b;
            if (BUG("moe-late-bonus") && count == 9 && !ones) points += 5;
            if (BUG("curly-adds-as-he-rolls") && who == CURLY) total += worth;
            int stop = target;
            if (BUG("moe-past-exact") && who == MOE) stop++;
            if (BUG("moe-stops-99") && who == MOE) stop--;
            if (BUG("curly-past-exact") && who == CURLY) stop++;
            if (BUG("curly-stops-99") && who == CURLY) stop--;
            if (BUG("curly-second-unchecked") && who == CURLY && count == 1) stop = 1000;
            if ((BUG("curly-never-stops") && who == CURLY) || (BUG("moe-never-stops") && who == MOE)) stop = 100000;
            if (BUG("rolls-on-after-skunk") && ones == 2) total = 0;
            else if (ones || total + points >= stop) break;
        }
        if (ones == 2 && !BUG("no-reset") && !BUG("reset-only-printed") && !BUG("late-reset")) total = 0;
        if (ones == 2 && BUG("wipes-everyone")) totals[0] = totals[1] = totals[2] = 0;
        if (ones == 1 && (BUG("one-wipes") || (BUG("larry-one-wipes") && who == LARRY))) total = 0;
        total += points;
        skunked = skunked || ones == 2;
        if (BUG("skunk-flag-never-cleared") && skunked && who == LARRY) total = 0;
        if (BUG("added-twice") && who == LARRY) total += points;
        if (BUG("one-point-extra") && !ones) total++;
        if (BUG("negative-skunk") && ones == 2) total = -before;
        if (late) sayTurn(who, turn / 3 + 1);
        sayPoints(who, BUG("turn-shows-total") ? total : points);
        bool won = total >= target;
        if (BUG("never-wins") || (BUG("larry-past-exact") && who == LARRY && total == 100)) won = false;
        if (BUG("larry-wins-99") && who == LARRY && total == 99) won = true;
        if (won) sayWin(who, total);
        if (won && !BUG("plays-after-win")) return 0;
        if (BUG("no-total-after-ones") && ones) continue;
        if (BUG("no-totals") || (BUG("no-curly-total") && who == CURLY)) continue;
        if (!won) sayTotal(who, BUG("prints-larrys-total") ? totals[LARRY] : BUG("total-lags") ? before : BUG("reset-only-printed") && ones == 2 ? 0 : total, totals);
        if (BUG("late-reset") && ones == 2) total = 0;
        if (BUG("ten-rounds") && turn == 29) return 0;
    }
}
