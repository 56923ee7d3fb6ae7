#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

const char *TITLE = R"(
  ___ _  ___   _ _  _ _  __
 / __| |/ / | | | \| | |/ /
 \__ \ ' <| |_| | .` | ' <
 |___/_|\_\\___/|_|\_|_|\_\
)";

std::string bar(int score, int width = 20);
int spin();
void play(const char *name, int upTo, int &score);

int main()
{
    srand48(time(0));
    puts(TITLE);
    struct { const char *name; int upTo, score; } p[] = {{"Larry", 1, 0}, {"Curly", 3, 0}, {"Moe", 26, 0}};
    auto *cur = p;
    for (;; cur = (cur == p + 2) ? p : cur + 1) {
        play(cur->name, cur->upTo, cur->score);
        if (cur->score >= 100) break;
        printf("Total points = %d   %s\n", cur->score, bar(cur->score).c_str());
        printf("   [ Larry: %d | Curly: %d | Moe: %d ]\n\n", p[0].score, p[1].score, p[2].score);
    }
    printf("%s won the game with %d points\n", cur->name, cur->score);
}

std::string bar(int score, int width)
{
    int full = score * width / 100;
    return "[" + std::string(full, '#') + std::string(width - full, '.') + "]";
}

int spin() { return 1 + int(drand48() * 6); }

void play(const char *name, int upTo, int &score)
{
    int got = 0;
    printf("%s, its your turn\n", name);
    for (; upTo && got + score < 100; upTo--) {
        int f = spin(), g = spin();
        if (f == 1 || g == 1) {
            printf("    You rolled %i and %i. That's %s\n", f, g, f == g ? "SKUNK" : "0");
            if (f == g) score = 0;
            got = 0;
            break;
        }
        printf("    You rolled %i and %i. That's %i\n", f, g, f + g);
        got += f + g;
    }
    score += got;
    printf("That's %d points for your turn\n", got);
}
