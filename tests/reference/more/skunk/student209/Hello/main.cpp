//
//  main.cpp
//  Assignment 8
//
//  Copyright © 2019. All rights reserved.
//

#include <iostream>

int main()
{
    std::cout << "Hello World!\n";
}
