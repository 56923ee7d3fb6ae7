cmake_minimum_required(VERSION 3.12)
project(assignment11)
set(CMAKE_CXX_STANDARD 14)
add_executable(assignment11 main.cpp kinds.cpp straights.cpp scoring.h)
