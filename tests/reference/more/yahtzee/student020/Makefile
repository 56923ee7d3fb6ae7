yahtzee: src/main.cpp src/yahtzee.cpp
	g++ -o $@ $^
