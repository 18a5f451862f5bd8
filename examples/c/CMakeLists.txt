cmake_minimum_required(VERSION 3.20)
project(parse C)

find_package(pyslu REQUIRED)
add_executable(parse parse.c)
target_link_libraries(parse PRIVATE pyslu::pyslu_static)
