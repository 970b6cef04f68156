"""The rules, a file for each chapter. Compiled by mypyc, so only plain classes live here."""
