// Programación I - juego de dados
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void partida(int meta = 100);
void tirar(short &dado1, short &dado2);
int turno(int jugador, int &total, int meta);

int main()
{
    char otra;
    srand(time(NULL));
    do {
        partida();
        otra = 'n';
        cout << "¿Play again? (y/n): ";
        cin >> otra;
    } while (otra == 'y' || otra == 'Y');
    cout << "¡Adiós!" << endl;
    return 0;
}

void partida(int meta)
{
    string nombres[3] = {"Larry", "Curly", "Moe"};
    int totales[3] = {0, 0, 0};
    for (int j = 0; ; j = (j + 1) % 3) {
        cout << nombres[j] << ", it´s your turn" << endl;
        int puntos = turno(j, totales[j], meta);
        totales[j] += puntos;
        cout << "That´s " << puntos << " points for your turn" << endl;
        cout << "Total points = " << totales[j] << endl << endl;
        if (totales[j] >= meta) {
            cout << "¡" << nombres[j] << " won the game with " << totales[j] << " points!" << endl;
            return;
        }
    }
}

void tirar(short &dado1, short &dado2)
{
    do dado1 = rand() % 10; while (dado1 < 1 || dado1 > 6);
    do dado2 = rand() % 10; while (dado2 < 1 || dado2 > 6);
}

int turno(int jugador, int &total, int meta)
{
    int puntos = 0, veces = 0;
    short d1, d2;
    while (true) {
        tirar(d1, d2);
        veces++;
        cout << "    You rolled " << d1 << " and " << d2 << ". That´s ";
        if (d1 == 1 && d2 == 1) { cout << "¡SKUNK!" << endl; total = 0; return 0; }
        if (d1 == 1 || d2 == 1) { cout << 0 << endl; return 0; }
        cout << d1 + d2 << endl;
        puntos += d1 + d2;
        if (jugador == 0 || (jugador == 1 && veces == 3) || total + puntos >= meta) return puntos;
    }
}
