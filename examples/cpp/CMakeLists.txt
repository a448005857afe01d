cmake_minimum_required(VERSION 3.21)
project(settles LANGUAGES CXX)

find_package(lastmove REQUIRED)
add_executable(settles settles.cpp)
target_link_libraries(settles PRIVATE lastmove::lastmove)
