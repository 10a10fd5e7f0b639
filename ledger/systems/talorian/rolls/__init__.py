"""The d10 check, what adds to it, and the commands that roll it."""
