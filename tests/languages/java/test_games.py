"""The bundled game of Pig, played in Java."""

import pytest

from tests.grading import copied, edited, grade_files, lost

pytestmark = [pytest.mark.usefixtures("jdk"), pytest.mark.slow]
PIG = """import java.util.*;
public class Pig {
    static Random die = new Random(42);
    static int[] totals = new int[2];
    public static void main(String[] args) {
        for (int who = 0; ; who = 1 - who) {
            String name = who == 0 ? "Ann" : "Bob";
            System.out.println(name + ", your turn");
            int points = 0;
            for (boolean again = true; again; ) {
                int face = die.nextInt(6) + 1;
                System.out.println("You rolled " + face);
                points = face == 1 ? 0 : points + face;
                again = face > 1 && (who == 0 ? asks() : points < 20 && totals[1] + points < 50);
            }
            System.out.println("Turn score: " + points + "\\nTotal: " + (totals[who] += points));
            if (totals[who] >= 50) {
                System.out.println(name + " wins");
                System.exit(0);
            }
        }
    }
    static boolean asks() {
        System.out.print("Roll or hold (r/h)? ");
        return new Scanner(System.in).next().equals("r");
    }
}
"""


def test_a_right_game_passes_and_one_mistake_costs_one_check(tmp_path):
    assignment = copied("pig", tmp_path, "language: cpp", "language: java")
    assert not lost(grade_files(assignment, {"Pig.java": PIG}))
    bold = edited(PIG, "points < 20", "points <= 20")
    assert set(lost(grade_files(assignment, {"Pig.java": bold}))) == {"hold"}
