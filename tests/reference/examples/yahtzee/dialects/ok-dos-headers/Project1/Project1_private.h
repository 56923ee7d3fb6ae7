#ifndef PROJECT1_PRIVATE_H
#define PROJECT1_PRIVATE_H
#define VER_STRING "1.0.0.0"
#endif
