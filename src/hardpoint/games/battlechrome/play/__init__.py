"""The rules of play, a module for each chapter. These are the modules that mypyc compiles."""
