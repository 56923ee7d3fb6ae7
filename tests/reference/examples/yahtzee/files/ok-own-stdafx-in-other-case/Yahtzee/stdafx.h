#pragma once
#include "targetver.h"
#include <stdio.h>
#include <tchar.h>
#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <algorithm>
using namespace std;

const int NUM_DICE = 5;

