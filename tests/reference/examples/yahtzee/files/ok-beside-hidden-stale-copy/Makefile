CXX = clang++
main: main.cpp
	$(CXX) main.cpp -o main
