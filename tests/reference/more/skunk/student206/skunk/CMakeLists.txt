project(skunk)
add_executable(skunk main.cpp)
