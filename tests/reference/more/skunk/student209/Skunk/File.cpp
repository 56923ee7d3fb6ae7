#include "File.hpp"
