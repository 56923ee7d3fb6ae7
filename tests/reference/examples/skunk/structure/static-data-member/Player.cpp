// I did Java in high school
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

class Player {
    private:
        string name;
        int maxRolls;
        int score;
        static bool gameOver;
    public:
        Player(const string& name, int maxRolls = 1) {
            this->name = name;
            this->maxRolls = maxRolls;
            this->score = 0;
        }
        static bool isGameOver() { return gameOver; }
        void takeTurn() {
            if (gameOver) return;
            cout << this->name << ", its your turn" << endl;
            int turnScore = 0;
            for (int i = 0; i < this->maxRolls && this->score + turnScore < 100; i++) {
                int a = nextInt(6) + 1;
                int b = nextInt(6) + 1;
                cout << "    You rolled " << a << " and " << b << ". That's ";
                if (a == 1 || b == 1) {
                    turnScore = 0;
                    if (a == b) this->score = 0;
                    cout << (a == b ? "SKUNK" : "0") << endl;
                    break;
                }
                cout << (a + b) << endl;
                turnScore += a + b;
            }
            this->score += turnScore;
            cout << "That's " << turnScore << " points for your turn" << endl;
            gameOver = this->score >= 100;
            if (gameOver) cout << this->name << " won the game with " << this->score << " points" << endl;
            else cout << "Total points = " << this->score << endl << endl;
        }
        int nextInt(int bound) { return rand() % bound; }
};
bool Player::gameOver = false;

void playGame();

int main() {
    srand(time(NULL));
    playGame();
}

void playGame() {
    Player* players[] = { new Player("Larry"), new Player("Curly", 3), new Player("Moe", 9999) };
    while (!Player::isGameOver())
        for (Player* p : players) p->takeTurn();
    for (Player* p : players) delete p;
}
