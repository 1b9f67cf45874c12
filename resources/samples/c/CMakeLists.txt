cmake_minimum_required(VERSION 3.16)
project(Walk LANGUAGES C)

find_package(Silt REQUIRED)

add_executable(walk walk.c)
target_compile_features(walk PRIVATE c_std_99)
target_link_libraries(walk PRIVATE Silt::silt)
