int fullHouse(int dice[NUM_DICE])
{
	bool two = false, three = false;
	for (int face = 1; face <= 6; face++) {
		if (howMany(dice, face) == 2) two = true;
		if (howMany(dice, face) == 3) three = true;
	}
	return two && three ?